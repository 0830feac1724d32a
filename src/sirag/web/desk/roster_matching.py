"""Which child already entered a row of a roster may be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sirag.contest.rosters import Entrant
from sirag.web.desk.models import Contest, Entry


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


def recognise(contest: Contest, entrants: Iterable[Entrant]) -> dict[Entrant, Match]:
    similar = _similar(contest, entrants)
    claims = {new: one for new, entries in similar.items() if (one := _surely(new, entries))}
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
            [sure[new]] if new in sure else [one for one in entries if one not in taken],
            is_sure=new in sure,
            another=f"after-{max((one.pk for one in entries), default=0)}",
        )
        for new, entries in similar.items()
    }


def _similar(contest: Contest, entrants: Iterable[Entrant]) -> dict[Entrant, list[Entry]]:
    index: dict[object, dict[Entry, Entrant]] = defaultdict(dict)
    for entry in contest.entries.filter(is_erased=False):
        for key in _keys(entrant := entry.entrant):
            index[key][entry] = entrant
    similar = {}
    for new in entrants:
        found = {entry: old for key in _keys(new) for entry, old in index[key].items()}
        similar[new] = [entry for entry, old in found.items() if _may_be(new, old)]
    return similar


def _keys(entrant: Entrant) -> Iterator[object]:
    """The whole name; or, as a name may have been mended, a part of it with a contact."""
    name = entrant.name_key
    yield name
    yield from ((part, contact) for part in name for contact in _contacts(entrant))


def _may_be(new: Entrant, old: Entrant) -> bool:
    if new.born and old.born and new.born != old.born:
        return new.name_key == old.name_key and bool(_contacts(new) & _contacts(old))
    return True


def _surely(new: Entrant, entries: list[Entry]) -> Entry | None:
    namesakes = [one for one in entries if one.entrant.name_key == new.name_key]
    if unchanged := [one for one in namesakes if not one.entrant.changes_in(new)]:
        return unchanged[0]
    fitting = [one for one in namesakes if _fits(new, one.entrant)]
    return fitting[0] if len(fitting) == 1 else None


def _fits(new: Entrant, old: Entrant) -> bool:
    """Another family's contact must never come under this child's consent unasked."""
    if _contacts(new) and _contacts(old):
        return bool(_contacts(new) & _contacts(old))
    return not any(getattr(old, fact) for fact in old.changes_in(new))


def _contacts(entrant: Entrant) -> set[str]:
    return {contact.lower() for contact in (entrant.email, entrant.phone) if contact}
