"""How the engine is compiled, and where what is built once is kept."""

import os
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from numba.extending import intrinsic
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])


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
def _code_folder() -> str:
    # Numba notices a change in a function's own file, but not in the files that it calls into.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return str(cache_folder() / f"code-{sha256(sources).hexdigest()[:12]}")


def compiled(function: _Function) -> _Function:
    """Such a function allocates nothing, so arrays pass through it with no reference counting."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _code_folder()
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
