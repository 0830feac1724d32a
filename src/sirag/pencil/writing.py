"""All that is written by hand on one copy of a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sirag.pencil.cell import Cell
from sirag.pencil.grid import Grid
from sirag.pencil.row import Row
from sirag.rules import Player


@dataclass(frozen=True)
class Writing:
    rows: Mapping[Player, Sequence[Row]]
    """From the top of the table to the last row with a mark in it. Printed rows are empty."""
    grid: Grid | None
    """None where the child kept no grid, or the photo has none."""
    totals: Mapping[Player, Cell]
    finals: Mapping[Player, Cell]
    capacity: int
    """How many rows its pages have."""
    is_cut_off: bool
    """Whether a row that may be written in is outside the photo, or covered."""
    has_pencil: bool
    """Even if too faint to read."""
    rarest_slip: float = 0
    """No slip counts as rarer, in choosing what to ask about. For cells that are seen poorly."""

    @property
    def has_moves(self) -> bool:
        return any(row.is_written for half in self.rows.values() for row in half)

    def rows_from(self, cursor: tuple[int, int], player: Player) -> Sequence[Row]:
        return self.rows[player][cursor[player is Player.B] :]
