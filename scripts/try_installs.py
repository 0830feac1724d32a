"""Installs Sirag as its users do: `uv run python -m scripts.try_installs`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import Server

PROJECT = Path(__file__).parents[1]
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
)


def uv(*arguments, cwd=PROJECT):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], check=True, cwd=cwd)


def serves_a_game(source, folder):
    folder.mkdir()
    uv("venv", "--python", sys.executable, cwd=folder)
    uv("pip", "install", "--python", ".venv", source, cwd=folder)
    with Server(folder, command=[folder / ".venv/bin/sirag"]) as server:
        _, game = server.call("/api/games", {"a": "Ana", "b": "Bogdan"})
        _, page = server.call(game["links"]["A"].removeprefix(server.url))
        assert "E rândul tău" in page.decode()
        assert b".board" in server.call(re.search(r'/pocket/[^"]+board\.css', page.decode())[0])[1]
        path, token = f"/api/games/{game['id']}", game["tokens"]["A"]
        assert server.call(f"{path}/moves", {"message": "pas", "version": 0}, token)[0] == 200
        assert server.call(f"{path}/sheet.pdf", token=token)[1].startswith(b"%PDF")
    print(f"{folder.name}: serves a game")


def main(scratch):
    for platform in PLATFORMS:
        only_wheels = "--only-binary=:all:", "--python-platform", platform, "--python-version=3.11"
        uv("pip", "compile", "pyproject.toml", *only_wheels, "-o", scratch / f"{platform}.txt")
        print(f"{platform}: every dependency has a wheel")
    uv("build", "--out-dir", scratch)
    serves_a_game(str(next(scratch.glob("*.whl"))), scratch / "wheel")
    serves_a_game(f"git+{PROJECT.as_uri()}", scratch / "git")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
