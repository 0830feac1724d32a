"""The players in a spreadsheet that Sirag wrote, most of whose sheets are results."""

import re
from dataclasses import replace

from sirag.contest.age_groups import is_category
from sirag.contest.rosters.sheets import Sheet
from sirag.language import _

OWN_SHEET = "(Sirag)"
"""Ends the title of the sheet of players."""

# Sirag 0.1 wrote no such sheet, so its players are taken from the standings.
_STANDINGS = (
    ["Loc", "Jucător", "Club", "Partide", "Victorii", "Diferență", "Puncte"],
    ["Place", "Player", "Club", "Games", "Wins", "Spread", "Points"],
)
_WITHDRAWN = re.compile(r" \((?:retras|withdrawn)\)$")
_ERASED = ("Jucător șters", "Erased player")


def sheets_of_players(sheets: list[Sheet], remarks: list[str]) -> list[Sheet]:
    """All of them, in a file from elsewhere."""
    if own := [sheet for sheet in sheets if sheet.title.endswith(OWN_SHEET)]:
        return own
    standings = [sheet for sheet in sheets if sheet.rows and sheet.rows[0] in _STANDINGS]
    if not standings:
        return sheets
    remarks.append(_("These standings have no years of birth. Check who has changed age group."))
    return list(map(_as_a_roster, standings))


def _as_a_roster(standings: Sheet) -> Sheet:
    group = standings.title.partition(". ")[2]
    rows = [["Given name", "Family name", "Club", "Category"]]
    for _place, player, club, *_results in standings.rows[1:]:
        name = _WITHDRAWN.sub("", player)
        given, _space, family = name.rpartition(" ")
        row = [given or family, given and family, club, group if is_category(group) else ""]
        rows.append([""] * len(row) if name in _ERASED else row)
    return replace(standings, rows=rows, title="")
