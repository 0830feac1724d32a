"""The players in a spreadsheet, a document or a typed list, as people save it."""

from sirag.contest.rosters.entrant import Entrant
from sirag.contest.rosters.reading import Roster, read_roster

__all__ = ["Entrant", "Roster", "read_roster"]
