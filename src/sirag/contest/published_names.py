"""What children and clubs are called where anyone may read it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from sirag.rules.tiles import plain

_AROUND_A_NAME = " ,;/–-"
_CONTACT = re.compile(r"[^\s(]+@[^\s)]+|\+?\d(?:[ .-]?\d){8,}")
_EMPTY_BRACKETS = re.compile(r"\(\W*\)")


def with_initial(given: str, family: str) -> str:
    """“Ana Maria”, “Pop” is “Ana P.”. With no family name, the last word is taken for it."""
    first, *rest = f"{given} {family}".split()
    initial = next(filter(str.isalpha, family or "".join(rest[-1:])), "")
    return f"{first} {initial.upper()}." if initial else first


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Equal names are numbered in the order of their keys, as more letters would tell too much."""
    folded = {key: plain(name).casefold() for key, name in names.items()}
    uses, seen, distinct = Counter(folded.values()), Counter[str](), {}
    for key, name in sorted(names.items()):
        seen[folded[key]] += 1
        distinct[key] = f"{name} ({seen[folded[key]]})" if uses[folded[key]] > 1 else name
    return distinct


def published_club(club: str, years: Iterable[int]) -> str:
    """Without a contact, or the years of birth of its children, which a team may be named after."""
    club = _CONTACT.sub("", club)
    for year in years:
        club = club.replace(str(year), "")
    return " ".join(_EMPTY_BRACKETS.sub("", club).split()).strip(_AROUND_A_NAME)
