"""Opening a command's file within the door's bounds."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from sirag.door import bounds
from sirag.door.sources import is_plain_text

if TYPE_CHECKING:
    from sirag.helper.pool import Pool

_Result = TypeVar("_Result")


def read(reader: Callable[..., _Result], given: bytes | list[bytes], *options: Any) -> _Result:
    """Starting a helper takes as long as checking a game file, so a small text does without."""
    if isinstance(given, bytes) and len(given) <= bounds.SMALL_TEXT and is_plain_text(given):
        return reader(given, *options)
    return bounds.within_bounds(_pool().call, reader, given, *options)


@cache
def _pool() -> "Pool":
    from sirag.helper.pool import Pool

    return Pool()
