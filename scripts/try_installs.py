"""Installs Sirag as its users do: `uv run python -m scripts.try_installs`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from tests.samples import DATA
from tests.servers import Server

PROJECT = Path(__file__).parents[1]
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
)
OLDEST, NEWEST = "3.11", "3.15"
# There, `run` looks for another Python.
NO_WHEELS = ("x86_64-apple-darwin", NEWEST)


def uv(*arguments, cwd=PROJECT):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], check=True, cwd=cwd)


def python(version, scratch):
    """From conda-forge, where this machine has none."""
    found = subprocess.run(["uv", "python", "find", "--system", version], capture_output=True)
    if found.returncode == 0:
        return found.stdout.decode().strip()
    channel = "--override-channels", "-c", "conda-forge"
    command = ["micromamba", "create", "-qy", "-p", scratch / version, *channel]
    subprocess.run([*command, f"python={version}"], check=True)
    return scratch / version / "bin/python"


def installed(source, folder):
    folder.mkdir()
    uv("venv", "--python", sys.executable, cwd=folder)
    uv("pip", "install", "--python", ".venv", source, cwd=folder)
    return folder / ".venv/bin/sirag"


def checked_out(interpreter, folder):
    """A fresh copy, whose `run` has set itself up on that Python."""
    shutil.copytree(
        PROJECT, folder, ignore=shutil.ignore_patterns(".*", "dist", "node_*", "uv.lock")
    )
    run = [folder / "run", "--version"]
    subprocess.run(run, env=os.environ | {"UV_PYTHON": str(interpreter)}, check=True)
    assert subprocess.run(run, capture_output=True).stderr == b""
    return folder / "run"


def serves_a_game(command, folder):
    with Server(folder, command=[command]) as server:
        _, game = server.call("/api/games", {"a": "Ana", "b": "Bogdan"})
        seat = game["links"]["A"].removeprefix(server.url)
        assert "move" in server.call(f"{seat}snapshot")[1]["snapshot"]["may"]
        _, page = server.call(seat)
        assert b".board" in server.call(re.search(r'/pocket/[^"]+app\.css', page.decode())[0])[1]
        path, token = f"/api/games/{game['id']}", game["tokens"]["A"]
        assert server.call(f"{path}/moves", {"message": "pas", "version": 0}, token)[0] == 200
        assert server.call(f"{path}/sheet.pdf", token=token)[1].startswith(b"%PDF")
        assert "VENIT" in server.run("check", "--json", DATA / "sheets/two-moves.heic").stdout
    print(f"{folder.name}: serves a game, draws its sheet and reads a photo")


def main(scratch):
    for platform, version in sorted(set(product(PLATFORMS, (OLDEST, NEWEST))) - {NO_WHEELS}):
        target = "--python-platform", platform, "--python-version", version
        pins = scratch / f"{platform}-{version}.txt"
        uv("pip", "compile", "pyproject.toml", "--only-binary=:all:", *target, "-o", pins)
        print(f"{platform}, Python {version}: every dependency has a wheel")
    uv("build", "--out-dir", scratch)
    for name, source in ("wheel", *scratch.glob("*.whl")), ("git", f"git+{PROJECT.as_uri()}"):
        serves_a_game(installed(source, scratch / name), scratch / name)
    for version in (OLDEST, NEWEST):
        folder = scratch / f"python-{version}"
        serves_a_game(checked_out(python(version, scratch), folder), folder)
        # `run` falls back on another Python, which here would hide a fault.
        assert (folder / f".venv/lib/python{version}").is_dir()
        subprocess.run(
            [folder / ".venv/bin/python", "-c", "import sirag.engine.finder"], check=True
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
