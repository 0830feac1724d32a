"""All that is written by hand on one copy of a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sirag.pencil.cell import Cell
from sirag.pencil.grid import Grid
from sirag.pencil.row import Row
from sirag.rules import Player

Cursor = tuple[int, int]
"""The next rows of A's half and of B's."""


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
    is_in_turn: bool = False
    """Both players write in A's half, one under another."""

    @property
    def has_moves(self) -> bool:
        return any(row.is_written for half in self.rows.values() for row in half)

    def half_of(self, player: Player) -> Player:
        return Player.A if self.is_in_turn else player

    def rows_from(self, cursor: Cursor, player: Player) -> Sequence[Row]:
        half = self.half_of(player)
        return self.rows[half][cursor[half is Player.B] :]

    def rows_left(self, cursor: Cursor) -> list[Row]:
        return [*self.rows[Player.A][cursor[0] :], *self.rows[Player.B][cursor[1] :]]
