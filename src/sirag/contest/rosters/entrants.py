"""The players in a spreadsheet, as people save it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sirag.contest.rosters.lists import lists_in
from sirag.contest.rosters.rows import children_in
from sirag.contest.rosters.spreadsheets import MOST_ROWS, too_many_rows
from sirag.language import Unusable, _
from sirag.rules.tiles import plain

_FACTS = ("born", "club", "email", "phone")


@dataclass(frozen=True)
class Entrant:
    given: str
    family: str
    born: int | None = None
    club: str | None = None
    email: str | None = None
    phone: str | None = None

    @property
    def name_key(self) -> tuple[str, ...]:
        """The same for a name with or without diacritics, in either order."""
        return tuple(
            sorted(re.split(r"[ -]+", plain(f"{self.given} {self.family}").lower().strip()))
        )

    def is_same_child(self, namesake: "Entrant") -> bool:
        in_both = {fact for fact in _FACTS if getattr(self, fact) and getattr(namesake, fact)}
        differing = in_both & set(self.changes_in(namesake))
        shares_a_contact = bool({"email", "phone"} & (in_both - differing))
        # One fact may have been corrected; a year or two facts make another child.
        return shares_a_contact or not ("born" in differing or len(differing) > 1)

    def changes_in(self, later: "Entrant") -> dict[str, Any]:
        """What a later row of the same child adds or corrects."""
        facts = ((fact, getattr(later, fact)) for fact in _FACTS)
        return {fact: value for fact, value in facts if value and value != getattr(self, fact)}


@dataclass
class Roster:
    players: list[Entrant] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What was left out or guessed."""


def read_roster(data: bytes) -> Roster:
    remarks: list[str] = []
    lists = lists_in(data, remarks)
    entrants = (Entrant(*child) for one in lists for child in children_in(one, remarks))
    players = _each_once(entrants, remarks)
    if not players:
        raise Unusable(_("No players were found: list them under a header such as Prenume, Nume."))
    return Roster(players, list(dict.fromkeys(remarks)))


def _each_once(entrants: Iterable[Entrant], remarks: list[str]) -> list[Entrant]:
    players: list[Entrant] = []
    namesakes: dict[tuple[str, ...], list[int]] = {}
    for entrant in entrants:
        places = namesakes.setdefault(entrant.name_key, [])
        at = next((at for at in places if players[at].is_same_child(entrant)), None)
        if places and (at is None or players[at].changes_in(entrant)):
            remarks.append(_namesake_remark(entrant, is_merged=at is not None))
        if at is None:
            places.append(len(players))
            players.append(entrant)
        else:
            players[at] = replace(players[at], **players[at].changes_in(entrant))
        if len(players) > MOST_ROWS:
            raise too_many_rows()
    return players


def _namesake_remark(entrant: Entrant, is_merged: bool) -> str:
    name = f"{entrant.given} {entrant.family}".strip()
    if is_merged:
        return _(
            "%(name)s appears twice, and was taken for one child; the later row counts.", name=name
        )
    return _("%(name)s appears twice, and was taken for two children.", name=name)
