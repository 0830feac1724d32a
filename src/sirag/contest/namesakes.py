"""Telling apart children who have the same name."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sirag.contest.rosters import Entrant
from sirag.rules.tiles import plain

LONGEST_TAG = 18
_YEAR_AS_A_TAG = re.compile(r" \(\d{4}\)$")


def tags_for(children: Mapping[int, Entrant]) -> dict[int, str]:
    """What follows each namesake's name: the club, or else a number."""
    by_name = defaultdict(list)
    for key, child in sorted(children.items()):
        by_name[plain(f"{child.given} {child.family}").casefold().strip()].append(key)
    tags: dict[int, str] = {}
    for keys in by_name.values():
        if len(keys) > 1:
            tags.update(zip(keys, _tags([children[key] for key in keys]), strict=True))
    return tags


def _tags(namesakes: Sequence[Entrant]) -> list[str]:
    clubs = [one.club for one in namesakes if one.club and _is_fit_for_a_tag(one.club, one.born)]
    if len({plain(club).casefold() for club in clubs}) == len(namesakes):
        return clubs
    return [str(number) for number in range(1, len(namesakes) + 1)]


def _is_fit_for_a_tag(club: str, born: int | None) -> bool:
    """A tag goes to partners and into the standings, and a team may be named after its year."""
    return len(club) <= LONGEST_TAG and str(born) not in club


def without_year(name: str) -> str:
    """Sheets and links of format 2 may call a namesake “Maria Pop (2016)”."""
    return _YEAR_AS_A_TAG.sub("", name)
