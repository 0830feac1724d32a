"""From tables and typed lists to their players, each once."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from sirag.contest.rosters.entrant import Entrant
from sirag.contest.rosters.lists import lists_in
from sirag.contest.rosters.merged_cells import unmerged
from sirag.contest.rosters.own_exports import sheets_of_players
from sirag.contest.rosters.rows import children_in
from sirag.contest.rosters.sheets import MOST_PLAYERS, Sheet, too_long
from sirag.contest.rosters.typed_text import grid_of_text
from sirag.grids import Grid
from sirag.language import Unusable, _, ngettext

_MOST_NAMESAKES_COMPARED = 10
_MOST_REMARKS = 200


@dataclass
class Roster:
    players: list[Entrant] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What was left out or guessed."""


def read_roster(
    lists: Iterable[Grid | str], year: int | None = None, unread: Iterable[str] = ()
) -> Roster:
    """Ages are those of `year`, by default this one. `unread` says what else the file held."""
    remarks = list(unread)
    year = year or datetime.now(UTC).year
    grids = (grid_of_text(one) if isinstance(one, str) else unmerged(one) for one in lists)
    sheets = sheets_of_players(list(map(Sheet.of, grids)), remarks)
    causes = [*remarks, *(cause for sheet in sheets for cause in sheet.omissions)][:1]
    entrants = (
        child for one in lists_in(sheets, remarks) for child in children_in(one, year, remarks)
    )
    if not (players := _each_once(entrants, remarks)):
        none = _("No players were found: list them under a header such as Prenume, Nume.")
        raise Unusable(" ".join([none, *causes]))
    remarks = list(dict.fromkeys(remarks))
    if (more := len(remarks) - _MOST_REMARKS) > 0:
        remarks[_MOST_REMARKS:] = [
            ngettext("There is %(num)d more remark.", "There are %(num)d more remarks.", more)
        ]
    return Roster(players, remarks)


def _each_once(entrants: Iterable[Entrant], remarks: list[str]) -> list[Entrant]:
    """So that the time stays linear, a row is compared with only a few of its namesakes."""
    players: list[Entrant] = []
    namesakes: dict[tuple[str, ...], list[int]] = {}
    by_mark: dict[object, int] = {}
    for entrant in entrants:
        places = namesakes.setdefault(entrant.name_key, [])
        marks = [entrant, *((entrant.name_key, one) for one in sorted(entrant.contacts))]
        likely = [by_mark[mark] for mark in marks if mark in by_mark]
        likely += places[:_MOST_NAMESAKES_COMPARED]
        at = next((at for at in likely if players[at].is_same_child(entrant)), None)
        if places and (at is None or players[at].changes_in(entrant)):
            remarks.append(_namesake_remark(entrant, is_merged=at is not None))
        if at is None:
            places.append(at := len(players))
            players.append(entrant)
        else:
            players[at] = _updated(players[at], entrant)
        by_mark |= dict.fromkeys(marks, at)
        if len(players) > MOST_PLAYERS:
            raise too_long()
    return players


def _updated(earlier: Entrant, later: Entrant) -> Entrant:
    category = later.category or (None if later.born else earlier.category)
    return replace(earlier, category=category, **earlier.changes_in(later))


def _namesake_remark(entrant: Entrant, is_merged: bool) -> str:
    name = f"{entrant.given} {entrant.family}".strip()
    if is_merged:
        return _(
            "%(name)s appears twice, and was taken for one child; the later row counts.", name=name
        )
    return _("%(name)s appears twice, and was taken for two children.", name=name)
