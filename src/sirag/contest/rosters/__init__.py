"""The players in a table or a typed list, as people write it."""

from sirag.contest.rosters.entrant import Entrant
from sirag.contest.rosters.roster import Roster, read_roster

__all__ = ["Entrant", "Roster", "read_roster"]
