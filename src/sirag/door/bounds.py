"""The time and the memory that a file may take. Readers count neither.

A file is read in a helper process, which is watched from outside and ended at either limit.
"""

import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from sirag.helper.steps import begin_step
from sirag.language import Unusable, _
from sirag.sizes import MEGABYTE

if TYPE_CHECKING:
    from sirag.helper.process import Usage, Watch

_Result = TypeVar("_Result")

MOST_SECONDS = 20
"""Of CPU time for one item, so that neither a busy computer nor a long scan counts against it."""
MOST_MEGABYTES = 350
MOST_REFUSED_ITEMS = 3
"""At the next one, the whole file is refused."""
SMALL_TEXT = 100_000
"""Plain text of up to so many bytes can reach neither limit, and needs no helper."""

# What a helper may take between two looks at it.
_MARGIN = 10 * MEGABYTE
# On the computer of docs/figures.md, where the heaviest honest item takes half of MOST_SECONDS.
_SECONDS_OF_THE_TRIAL = 0.13


class TooSlow(Unusable):
    def __str__(self) -> str:
        return _(
            "This takes too long to read: the limit is %(limit)d seconds for one chat, page or "
            "picture. A smaller file with only what is needed will do.",
            limit=MOST_SECONDS,
        )


class TooHeavy(Unusable):
    def __str__(self) -> str:
        return _(
            "This takes too much memory to read: the limit is %(limit)d MB. "
            "A smaller file with only what is needed will do.",
            limit=MOST_MEGABYTES,
        )


class _Overrun(Exception):
    def __init__(self, refusal: Unusable, usage: "Usage") -> None:
        self.refusal, self.item = refusal, usage.step
        self.is_own_fault = usage.is_first_task or isinstance(refusal, TooSlow)
        """A helper that has read other files still holds their libraries."""


def next_item() -> None:
    """A reader has come to another file, page or picture, which has a time of its own.

    Raises `TooSlow` or `TooHeavy` if a helper has been ended over this very item.
    """
    begin_step()


def within_bounds(
    call: Callable[..., Any],
    function: Callable[..., _Result],
    *arguments: object,
    watch: "Watch | None" = None,
    **options: object,
) -> _Result:
    """Does the task by a pool's `call`, or raises `TooSlow` or `TooHeavy`.

    If one item of a file is past a limit, the file is read again without it.
    """

    def look(usage: "Usage") -> None:
        _require_modest(usage)
        if watch:
            watch(usage)

    refusals: dict[int, Unusable] = {}
    while True:
        try:
            return cast(
                _Result, call(function, *arguments, watch=look, refusals=refusals, **options)
            )
        except MemoryError:
            raise TooHeavy from None
        except _Overrun as overrun:
            if not overrun.is_own_fault:
                continue
            if overrun.item in (0, *refusals) or len(refusals) == MOST_REFUSED_ITEMS:
                raise overrun.refusal from None
            refusals[overrun.item] = overrun.refusal


def _require_modest(usage: "Usage") -> None:
    if usage.memory > MOST_MEGABYTES * MEGABYTE - _MARGIN:
        raise _Overrun(TooHeavy(), usage)
    if usage.seconds > MOST_SECONDS and usage.seconds > MOST_SECONDS * _slowness():
        raise _Overrun(TooSlow(), usage)


@cache
def _slowness() -> float:
    """An old laptop that needs three times as long for a sum gets three times as long."""
    start = time.thread_time()
    sum(number % 7 for number in range(2_000_000))
    return (time.thread_time() - start) / _SECONDS_OF_THE_TRIAL
