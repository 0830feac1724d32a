"""Whether two strings give nearly the same game.

The order within a draw doesn't matter, so they are compared by which tiles have come out so far.
"""

from collections import Counter
from functools import lru_cache

from sirag.rules.tiles import RACK_SIZE

# How many of the first so many tiles may differ. Two shuffles pass about once in a million.
_MOST_DIFFERING = {14: 0, 21: 1, 35: 2, 56: 2}
_MOST_COPIES = 12


def are_alike(one: str, other: str) -> bool:
    return any(
        (mine & ~theirs).bit_count() <= most
        for mine, theirs, most in zip(
            _drawn(one), _drawn(other), _MOST_DIFFERING.values(), strict=True
        )
    )


def first_racks(string: str) -> list[list[str]]:
    return [sorted(string[:RACK_SIZE]), sorted(string[RACK_SIZE : 2 * RACK_SIZE])]


@lru_cache(maxsize=20_000)
def _drawn(string: str) -> tuple[int, ...]:
    """Each start of it as a set: a bit for the first A, one for the second, and so on."""
    return tuple(
        sum(
            ((1 << copies) - 1) << _MOST_COPIES * (ord(tile) & 31)
            for tile, copies in Counter(string[:length]).items()
        )
        for length in _MOST_DIFFERING
    )
