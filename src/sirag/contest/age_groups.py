"""Age groups. A player's age is the one they reach in the contest's year."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sirag.language import _
from sirag.rules.tiles import plain

OLDEST = 99
FEDERATIONS_LIMITS, OLDEST_JUNIOR = [11, 15], 20
_FEDERATIONS = {"prichinde": (7, 11), "cade": (12, 15), "junio": (16, 20), "senio": (21, OLDEST)}
_CATEGORY = re.compile(
    r"(?:(?:categori\w*|category|cat|grupa|group|ages?|(?:de )?varsta)\W* ){0,2}+(?:"
    r"(?P<name>prichinde(?:i|l|ii)|cadet[aei]?i?|cadets|junio(?:ri?i?|rs|ar[ae])|senio(?:r[is]?|ar[ae]))"
    r"|(?:[a-z]+\W+)??(?:(?P<low>\d\d?|20\d\d) ?(?:-|la|to) ?(?P<high>\d\d?|20\d\d)"
    r"|(?:u|sub|under|pana la|up to(?: age)?)\W?(?P<most>\d\d?)"
    r"|(?:peste|over(?: age)?) (?P<above>\d\d?)|(?P<least>\d\d?) ?\+)(?: ?(?:de )?ani| years)?"
    r")(?:\W+(?:baieti|fete|boys|girls|masculin|feminin|[bfm]))?\W*"
)


def group_of(born: int | None, year: int, limits: Sequence[int]) -> int:
    """`limits` are the groups' highest ages. Anyone older, or of unknown age, is in one more."""
    return len(limits) if born is None else sum(year - born > limit for limit in limits)


def group_names(limits: Sequence[int]) -> list[str]:
    if not limits:
        return [_("All ages")]
    if list(limits) == FEDERATIONS_LIMITS:
        return [_("Little ones (7–11)"), _("Cadets (12–15)"), _("Juniors (16–20)")]
    between = (_("Ages %(low)d–%(high)d", low=a + 1, high=b) for a, b in pairwise(limits))
    return [
        _("Up to age %(high)d", high=limits[0]),
        *between,
        _("Over age %(high)d", high=limits[-1]),
    ]


def is_category(text: str) -> bool:
    return _category(text) is not None


def _category(text: str) -> re.Match[str] | None:
    spelt = plain(text[:60].replace("–", "-")).lower()
    # “Clasele 5-8” are no ages.
    return None if re.search(r"\bcl|\bnr|grade", spelt) else _CATEGORY.fullmatch(spelt)


def ages_in(category: str, year: int) -> tuple[int, int] | None:
    """The youngest and the oldest of “cadeți”, “10-12 ani”, “U12” or “2014-2016”."""
    if not (found := _category(category)):
        return None
    if name := found["name"]:
        return next(ages for start, ages in _FEDERATIONS.items() if name.startswith(start))
    if found["low"]:
        ends = (int(found["low"]), int(found["high"]))
        youngest, oldest = sorted(year - end if end > OLDEST else end for end in ends)
        return youngest, oldest
    if found["most"]:
        return 0, int(found["most"])
    return int(found["least"] or int(found["above"]) + 1), OLDEST


def group_for(category: str, year: int, limits: Sequence[int]) -> int | None:
    """The contest's group that has most of a category's ages, or that of its one named end."""
    if not (ages := ages_in(category, year)):
        return None
    youngest, oldest = ages
    # “Sub 12” is said both of those up to 12 and of those up to 11.
    if not youngest and oldest - 1 in limits and oldest not in limits:
        oldest -= 1
    age = oldest if not youngest else youngest if oldest == OLDEST else (youngest + oldest + 1) // 2
    return group_of(year - age, year, limits)


def categories(limits: Sequence[int]) -> list[str]:
    """For each group, a category that `group_for` gives it back for."""
    return [f"{younger + 1}-{oldest}" for younger, oldest in pairwise([-1, *limits, OLDEST])]
