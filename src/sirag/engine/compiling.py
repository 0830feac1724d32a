"""How the engine is compiled, and where what is built once is kept."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.extending import intrinsic
from platformdirs import user_cache_path

from sirag.saving import write_whole

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SOURCES = sorted(Path(__file__).parent.glob("*.py"))


@cache
def cache_folder() -> Path:
    """All in it can be built again, so it is no part of the data."""
    folder = Path(os.environ.get("SIRAG_CACHE") or user_cache_path("sirag", appauthor=False))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="sirag-"))
    return folder


@cache
def _code_folder() -> Path:
    # Numba notices a change in a function's own file, but not in the files that it calls into.
    sources = b"".join(map(Path.read_bytes, _SOURCES))
    identity = sha256(f"{__file__} {sys.version} {numba.__version__}".encode() + sources)
    return cache_folder() / f"code-{identity.hexdigest()[:12]}"


def keep_sound(folder: Path, fill: Callable[[], object]) -> None:
    """Have `fill` make the folder anew, unless every file is as `fill` last left it."""
    seal = folder.with_suffix(".seal")
    with FileLock(folder.with_suffix(".lock")):
        with suppress(OSError):
            if seal.read_bytes() == _fingerprint(folder):
                return
        shutil.rmtree(folder, ignore_errors=True)
        fill()
        with suppress(OSError):
            write_whole(seal, _fingerprint(folder))


@cache
def compile_once() -> None:
    """Call this before any compiled function: Numba runs whatever its files hold, unchecked."""
    # The compiler never gives its memory back, so it gets a process. Should that one fail,
    # Numba compiles here instead.
    command = [sys.executable, "-P", "-m", "sirag.engine.first_run"]
    settings = os.environ | {"SIRAG_CACHE": str(cache_folder())}
    # On Windows, a Python that shares its input with another process can hang as it starts.
    keep_sound(
        _code_folder(),
        lambda: subprocess.run(command, env=settings, input=b"", capture_output=True),
    )


def _fingerprint(folder: Path) -> bytes:
    # Numba compiles again, outside the lock, if a source's time has changed.
    digest = sha256(repr([source.stat().st_mtime for source in _SOURCES]).encode())
    for path in sorted(folder.rglob("*.nb[ic]")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def compiled(function: _Function) -> _Function:
    """Such a function allocates nothing, so arrays pass through it with no reference counting."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_code_folder())
    try:
        jit = numba.njit(cache=True, nogil=True, error_model="numpy", _nrt=False)
        return cast(_Function, jit(function))
    finally:
        numba.config.CACHE_DIR = usual


if TYPE_CHECKING:

    def bit_count(bits: int) -> int: ...
    def lowest_bit(bits: int) -> int: ...

else:

    @intrinsic
    def bit_count(_context, bits):
        return numba.int64(numba.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])

    @intrinsic
    def lowest_bit(_context, bits):
        """Its place. `bits` is not 0."""

        def generate(context, builder, _signature, args):
            return builder.cttz(args[0], context.get_constant(numba.boolean, True))

        return numba.int64(numba.int64), generate
