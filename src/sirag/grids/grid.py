"""The filled cells of a table. Its size follows those, not where they lie."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sirag.language import _

_LONGEST_QUOTE, _LONGEST_COMMENT = 40, 120
_WIDEST_LIST = 40


class Cell(NamedTuple):
    row: int
    column: int
    """Both count from 0."""
    text: str
    struck: str = ""
    """What is struck out in it, which `text` does not hold."""


@dataclass(frozen=True)
class Grid:
    cells: Sequence[Cell]
    """Row by row, from the left."""
    title: str = ""
    is_hidden: bool = False
    hidden_rows: Set[int] = frozenset()
    hidden_columns: Set[int] = frozenset()
    heights: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """How many rows each merged cell covers, by its row and column."""
    has_formatting: bool = True
    """Whether its reader could tell what is merged, hidden or struck out."""
    comments: Sequence[tuple[int, str]] = ()
    """Those on its cells, each with its row."""

    @classmethod
    def of_rows(cls, rows: Iterable[Iterable[str]]) -> "Grid":
        return cls(
            [
                Cell(number, column, text)
                for number, row in enumerate(rows)
                for column, text in enumerate(row)
                if text and not text.isspace()
            ]
        )

    @classmethod
    def stacked(cls, grids: Iterable["Grid"]) -> "Grid":
        """One under another."""
        cells: list[Cell] = []
        hidden_rows: set[int] = set()
        heights: dict[tuple[int, int], int] = {}
        comments: list[tuple[int, str]] = []
        for grid in grids:
            top = cells[-1].row + 1 if cells else 0
            cells += (cell._replace(row=top + cell.row) for cell in grid.cells)
            end = grid.cells[-1].row + 1 if grid.cells else 0
            hidden_rows |= {top + row for row in grid.hidden_rows if row < end}
            comments += ((top + row, text) for row, text in grid.comments)
            for (row, column), height in grid.heights.items():
                heights[top + row, column] = min(height, end - row)
        return cls(cells, hidden_rows=hidden_rows, heights=heights, comments=comments)

    def rows(self) -> Iterator[tuple[int, list[Cell]]]:
        """Only those that have a cell, each with its number."""
        return ((row, list(cells)) for row, cells in groupby(self.cells, attrgetter("row")))

    def as_lists(self) -> list[list[str]]:
        """The rows that are shown, with only their first columns."""
        shown = Grid([cell for cell in self.shown() if cell.column < _WIDEST_LIST])
        rows = ({cell.column: cell.text for cell in row} for _number, row in shown.rows())
        return [[row.get(at, "") for at in range(max(row) + 1)] for row in rows]

    def shown(self) -> list[Cell]:
        """The cells that count: those that its author sees, and has not struck out."""
        return [
            cell
            for cell in self.cells
            if cell.text.strip()
            and cell.row not in self.hidden_rows
            and cell.column not in self.hidden_columns
        ]

    def omissions(self) -> list[str]:
        """A sentence for each row and column of which `shown` leaves something out."""
        remarks = [] if self.has_formatting else [_only_values()]
        tops: dict[int, str] = {}
        for row, cells in self.rows():
            if row in self.hidden_rows:
                remarks.append(_hidden_row(row, _quoted(cell.text for cell in cells)))
            elif struck := _quoted(cell.struck for cell in cells):
                remarks.append(_struck_row(row, struck))
            for cell in cells:
                if cell.column in self.hidden_columns:
                    tops.setdefault(cell.column, _quoted([cell.text]))
        remarks += (_comment(*one) for one in self.comments if any(map(str.isalnum, one[1])))
        return [*map(_hidden_column, tops.values()), *remarks]


def _quoted(texts: Iterable[str]) -> str:
    return " ".join(" ".join(texts).split())[:_LONGEST_QUOTE]


def _only_values() -> str:
    return _(
        "This file's formatting could not be read. "
        "Check for cells that are merged, hidden or struck out."
    )


def _hidden_row(row: int, text: str) -> str:
    return _("Row %(row)d is hidden, so “%(value)s” was left out.", row=row + 1, value=text)


def _struck_row(row: int, text: str) -> str:
    return _("Row %(row)d: “%(value)s” is struck out, and was left out.", row=row + 1, value=text)


def _comment(row: int, text: str) -> str:
    quote = " ".join(text.split())[:_LONGEST_COMMENT]
    return _("Row %(row)d has a comment, which was left out: “%(text)s”.", row=row + 1, text=quote)


def _hidden_column(top: str) -> str:
    return _("The column “%(header)s” is hidden, and was left out.", header=top)
