"""Squares and positions. Rows are letters and columns are numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

from sirag.rules.errors import BadPosition

SIZE = 15
ROWS = "ABCDEFGHIJKLMNO"


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{ROWS[self.row]}{self.column + 1}"

    @property
    def on_board(self) -> bool:
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE

    def step(self, across: bool, by: int = 1) -> "Square":
        if across:
            return Square(self.row, self.column + by)
        return Square(self.row + by, self.column)


CENTRE = Square(7, 7)
SQUARES = tuple(Square(row, column) for row in range(SIZE) for column in range(SIZE))


class Position(NamedTuple):
    """Where a word starts and which way it runs: `H4` across, `4H` down."""

    square: Square
    across: bool

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> "Position":
        match = re.fullmatch(r"([A-O])([0-9]{1,2})|([0-9]{1,2})([A-O])", text.strip().upper())
        if match:
            square = Square(ROWS.index(match[1] or match[4]), int(match[2] or match[3]) - 1)
            if square.on_board:
                return cls(square, across=bool(match[1]))
        raise BadPosition(text)

    def __str__(self) -> str:
        row, column = ROWS[self.square.row], self.square.column + 1
        return f"{row}{column}" if self.across else f"{column}{row}"

    def squares(self, length: int) -> list[Square]:
        """They end at the board's edge."""
        row, column = self.square
        line = (
            SQUARES[row * SIZE + column : (row + 1) * SIZE]
            if self.across
            else SQUARES[row * SIZE + column :: SIZE]
        )
        return list(line[:length])

    def turned(self) -> "Position":
        """The same square, the other way."""
        return Position(self.square, not self.across)
