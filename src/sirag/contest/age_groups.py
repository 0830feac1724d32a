"""Age groups. A player's age is the one they reach in the contest's year."""

from collections.abc import Sequence
from itertools import pairwise

from sirag.language import _


def group_of(born: int | None, year: int, limits: Sequence[int]) -> int:
    """`limits` are the groups' highest ages. Anyone older, or of unknown age, is in one more."""
    return len(limits) if born is None else sum(year - born > limit for limit in limits)


def group_names(limits: Sequence[int]) -> list[str]:
    if not limits:
        return [_("All ages")]
    between = (_("Ages %(low)d–%(high)d", low=a + 1, high=b) for a, b in pairwise(limits))
    return [
        _("Up to age %(high)d", high=limits[0]),
        *between,
        _("Over age %(high)d", high=limits[-1]),
    ]
