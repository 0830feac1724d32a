import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from tests.samples import DATA, needs
from tests.servers import Server

COMMITS = {
    1: "0a44518acd007fc1d1e44ecde4c7a89d6a58a9de",
    2: "c11b5917dfc828feae5d4d508bb97da52a31a12d",
}
HERE = Path(__file__).parent


def succeeds(*command):
    return subprocess.run(command, cwd=HERE.parents[1], capture_output=True).returncode == 0


def install(commit, folder):
    """Gives the Python that has that commit and its own dependencies."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not (folder / "installed").exists():
        git, uv = needs(shutil.which("git"), "git"), needs(shutil.which("uv"), "uv")
        with tempfile.TemporaryDirectory() as source:
            packed = f"{source}/source.tar"
            needs(succeeds(git, "archive", "-o", packed, commit), f"commit {commit}")
            with tarfile.open(packed) as archive:
                archive.extractall(source, filter="data")
            assert succeeds(uv, "venv", "--clear", "--python", sys.executable, folder)
            has_installed = succeeds(uv, "pip", "install", "--python", python, source)
            needs(has_installed, "the release's dependencies, for this Python")
        (folder / "installed").touch()
    return python


@pytest.fixture(scope="session")
def released(request, tmp_path_factory):
    """Gives, for a format, the folder of what its release made and its own account of that."""
    base = tmp_path_factory.getbasetemp()
    # Test processes share it.
    shared = base.parent if hasattr(request.config, "workerinput") else base

    def of_format(number):
        folder, commit = shared / f"format-{number}", COMMITS[number]
        with FileLock(f"{folder}.lock"):
            if not (folder / "made.json").exists():
                python = install(commit, request.config.cache.mkdir(commit))
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                script = HERE / f"making/format_{number}.py"
                command = [python, script, DATA / "games/rulebook.json"]
                subprocess.run(command, cwd=folder, env=Server(folder).environment, check=True)
        made = json.loads((folder / "made.json").read_bytes())
        python = install(commit, request.config.cache.mkdir(commit))
        return SimpleNamespace(folder=folder, made=made, python=python)

    return of_format
