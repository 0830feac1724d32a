"""The players in a spreadsheet, a document or a typed list, as people save it."""

from sirag.contest.rosters.entrants import Entrant, Roster, read_roster

__all__ = ["Entrant", "Roster", "read_roster"]
