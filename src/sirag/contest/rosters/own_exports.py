"""The players in a spreadsheet that Sirag wrote, most of whose sheets are results."""

import re
from dataclasses import replace

from sirag.contest.age_groups import is_category
from sirag.contest.rosters.sheets import Sheet
from sirag.language import _

OWN_SHEET = "(Sirag)"
"""Ends the title of the sheet of players."""

# The standings are for publishing, so they give only names, clubs and groups.
_STANDINGS = (
    ["Loc", "Jucător", "Club", "Partide", "Victorii", "Diferență", "Puncte"],
    ["Place", "Player", "Club", "Games", "Wins", "Spread", "Points"],
)
_NOT_PLAYED = ("Nejucate", "Not played")
_WITHDRAWN = re.compile(r" \((?:retras|withdrawn)\)$")
_ERASED = ("Jucător șters", "Erased player")


def sheets_of_players(sheets: list[Sheet], remarks: list[str]) -> list[Sheet]:
    """All of them, in a file from elsewhere."""
    if own := [sheet for sheet in sheets if sheet.title.endswith(OWN_SHEET)]:
        return own
    standings = [sheet for sheet in sheets if sheet.rows and _heads_standings(sheet.rows[0])]
    if not standings:
        return sheets
    remarks.append(_("These standings have no years of birth. Check who has changed age group."))
    return [_as_a_roster(sheet, remarks) for sheet in standings]


def _heads_standings(row: list[str]) -> bool:
    return [cell for cell in row if cell not in _NOT_PLAYED] in _STANDINGS


def _as_a_roster(standings: Sheet, remarks: list[str]) -> Sheet:
    group = standings.title.partition(". ")[2]
    rows = [["Given name", "Family name", "Club", "Category"]]
    for _place, player, club, *_results in standings.rows[1:]:
        name = _WITHDRAWN.sub("", player)
        if tag := re.search(rf" \((\d+|{re.escape(club)})\)$", name):
            name = name[: tag.start()]
            remarks.append(
                _("Several children are called %(name)s: see that all are here.", name=name)
            )
        given, _space, family = name.rpartition(" ")
        row = [given or family, given and family, club, group if is_category(group) else ""]
        rows.append([""] * len(row) if name in _ERASED else row)
    return replace(standings, rows=rows, title="")
