"""Which child already entered a row of a roster may be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sirag.contest.rosters import Entrant
from sirag.web.desk.models import Contest, Entry

# The latest so many, which keeps the time linear however many namesakes there are.
_MOST_FOR_A_KEY = 6


class Match(NamedTuple):
    entries: list[Entry]
    """Those that the row may be. With none it is a new child."""
    is_sure: bool
    another: str
    """The answer "another child". It lapses once that child is in, so a double click is safe."""

    @property
    def answers(self) -> dict[str, Entry | None]:
        return {self.another: None} | {str(entry.pk): entry for entry in self.entries}

    def needs_more_than(self, answer: str) -> bool:
        return bool(self.entries) and not self.is_sure and answer not in self.answers

    def entry_for(self, answer: str) -> Entry | None:
        return self.answers.get(answer, self.entries[0] if self.is_sure else None)


class _Candidates(NamedTuple):
    entries: dict[Entry, Entrant]
    has_all_namesakes: bool


def recognise(contest: Contest, entrants: Iterable[Entrant]) -> dict[Entrant, Match]:
    similar = _similar(contest, entrants)
    claims = {new: one for new, found in similar.items() if (one := _surely(new, found))}
    rivals = Counter(claims.values())
    sure = {
        new: one
        for new, one in claims.items()
        if rivals[one] == 1 or not one.entrant.changes_in(new)
    }
    # A child who has a row of their own is not the child of another row.
    taken = set(sure.values())
    return {
        new: Match(
            [sure[new]] if new in sure else [one for one in found.entries if one not in taken],
            is_sure=new in sure,
            another=f"after-{max((one.pk for one in found.entries), default=0)}",
        )
        for new, found in similar.items()
    }


def _similar(contest: Contest, entrants: Iterable[Entrant]) -> dict[Entrant, _Candidates]:
    index: dict[object, list[tuple[Entry, Entrant]]] = defaultdict(list)
    for entry in contest.entries.filter(is_erased=False).order_by("pk"):
        for key in _keys(entrant := entry.entrant):
            index[key].append((entry, entrant))
    similar = {}
    for new in entrants:
        found = dict(one for key in _keys(new) for one in index[key][-_MOST_FOR_A_KEY:])
        entries = {entry: old for entry, old in found.items() if _may_be(new, old)}
        similar[new] = _Candidates(entries, len(index[new.name_key]) <= _MOST_FOR_A_KEY)
    return similar


def _keys(entrant: Entrant) -> Iterator[object]:
    """The name, alone and with facts; or, as it may have been mended, a part with a contact."""
    name, born = entrant.name_key, entrant.born
    yield name
    yield name, born, *(fact or "" for fact in (entrant.club, entrant.email, entrant.phone))
    yield name, born
    yield from ((part, contact) for contact in sorted(entrant.contacts) for part in (name, *name))


def _may_be(new: Entrant, old: Entrant) -> bool:
    if new.born and old.born and new.born != old.born:
        return new.name_key == old.name_key and bool(new.contacts & old.contacts)
    return True


def _surely(new: Entrant, candidates: _Candidates) -> Entry | None:
    namesakes = {
        one: old for one, old in candidates.entries.items() if old.name_key == new.name_key
    }
    if unchanged := [one for one, old in namesakes.items() if not old.changes_in(new)]:
        return unchanged[0]
    fitting = [one for one, old in namesakes.items() if _fits(new, old)]
    if len(fitting) != 1:
        return None
    is_the_only = candidates.has_all_namesakes or new.contacts & namesakes[fitting[0]].contacts
    return fitting[0] if is_the_only else None


def _fits(new: Entrant, old: Entrant) -> bool:
    """Another family's contact must never come under this child's consent unasked."""
    if new.contacts and old.contacts:
        return bool(new.contacts & old.contacts)
    return not any(getattr(old, fact) for fact in old.changes_in(new))
