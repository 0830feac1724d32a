"""Where things stand on a sheet, in millimetres from the top left of a landscape A4 page.

The templates print by these figures and the reader of photos looks by them. Printed sheets live
for years, so a new design is a new `Layout`, and the old ones stay.
"""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from sirag.rules import Player, Square
from sirag.rules.position import SIZE


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


class Table(NamedTuple):
    """Ruled cells."""

    left: float
    top: float
    widths: tuple[float, ...]
    heights: tuple[float, ...]

    @property
    def xs(self) -> list[float]:
        return list(accumulate(self.widths, initial=self.left))

    @property
    def ys(self) -> list[float]:
        return list(accumulate(self.heights, initial=self.top))

    def cell(self, row: int, column: int) -> Box:
        return Box(self.xs[column], self.ys[row], self.widths[column], self.heights[row])


PAGE = Box(0, 0, 297, 210)
CODE = Box(251.5, 165.6, 36.5, 36.5)
BOARD = Table(14, 78.72, (7.75,) * SIZE, (7.75,) * SIZE)
PAGE_MARKS = Table(134, 197, (4,) * 27, (4,))
"""On page n, the first n - 1 of every other cell are black."""


@dataclass(frozen=True)
class Layout:
    turns: Table
    """The headings, then a row a turn: A's five cells, the turn's number, and B's five."""
    closing: tuple[Table, ...]
    totals: tuple[Box, Box]
    """Where A and B write the sum of their moves."""
    finals: tuple[Box, Box]

    @property
    def rows(self) -> int:
        return len(self.turns.heights) - 1

    def cells(self, row: int, player: Player) -> list[Box]:
        """Position, word, score, total and letters. Rows count from 0."""
        first = 0 if player is Player.A else 6
        return [self.turns.cell(row + 1, first + column) for column in range(5)]


def square(at: Square) -> Box:
    return BOARD.cell(*at)


def _turns(half: tuple[float, ...], number: float, rows: int, height: float) -> Table:
    return Table(134, 19.5, (*half, number, *half), (4.5, *(height,) * rows))


_CLOSING = Table(134, 162.5, (8, 18, 27, 18, 42), (4, 7, 7))
CURRENT = Layout(
    _turns((9.5, 24, 8, 9, 24), 5, rows=20, height=6.8),
    closing=(_CLOSING,),
    totals=(_CLOSING.cell(1, 1), _CLOSING.cell(2, 1)),
    finals=(_CLOSING.cell(1, 3), _CLOSING.cell(2, 3)),
)

_FIRST_HALF = (9, 25, 8.5, 9.5, 21.5)
_OF_A, _OF_B = (Table(left, 146.5, (34, 18, 21.5), (4.8, 4.8, 6.4)) for left in (134, 214.5))
_FIRST = Layout(
    _turns(_FIRST_HALF, 7, rows=25, height=4.9),
    closing=(_OF_A, _OF_B),
    totals=(_OF_A.cell(0, 1), _OF_B.cell(0, 1)),
    finals=(_OF_A.cell(2, 1), _OF_B.cell(2, 1)),
)


def first_layout(printed_rows: int) -> Layout:
    """That of Sirag 0.1, which made its rows lower to fit up to 34 printed ones."""
    rows = min(max(printed_rows, 25), 34)
    return replace(_FIRST, turns=_turns(_FIRST_HALF, 7, rows, 122.5 / rows))
