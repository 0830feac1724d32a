"""The rows that were found on a paper that Sirag didn't print, before any game is fitted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sirag.pencil.cell import Cell
from sirag.pencil.cutouts import Kind
from sirag.pencil.fields import LIKE_A_MOVE
from sirag.pencil.row import Row
from sirag.pencil.writing import Writing
from sirag.rules import Player

_NO_LIMIT = 999
_STRUCK, _SURELY_A_MOVE = 0.01, 0.05
_RAREST_SLIP = 3.5e-3
"""These cells are cut out less exactly than our own, so a slip may pass for a misreading."""
_MOST_HEADINGS, _MOST_POOR_OPENINGS = 7, 3
_HEADING, _SUM = 0.4, 2e-4
"""A first move that is taken for a heading is soon missed. Nothing would tell of a last one."""


class Band(NamedTuple):
    """In the page's pixels."""

    top: float
    foot: float


class Half(NamedTuple):
    """One column of moves."""

    rows: Sequence[Row]
    moves: int
    """How many of them look like one."""
    first: Band
    """Where the first that does stands."""

    @classmethod
    def of(cls, rows: Sequence[Row], fits: Sequence[float], bands: Sequence[Band]) -> "Half":
        """What stands above and below the moves is kept as asides, since it may be a move too."""
        moves = [at for at, fit in enumerate(fits) if fit > LIKE_A_MOVE]
        count = sum(rows[at].void < _STRUCK for at in moves)
        written = [at for at, row in enumerate(rows) if row.is_written and row.score.blank < 0.5]
        if len(written) > max(2 * len(moves), _MOST_HEADINGS):
            # The hand is hard to read, and so many rows can't all be headings.
            moves = sorted({*moves, *written})
        first, last = (moves[0], moves[-1]) if moves else (len(rows), 0)
        # Printed headings can pass for a poor move, and a name for one with no score.
        first = next((at for at in moves if rows[at].score.blank < 0.5), first)
        near = range(first, min(last, first + _MOST_POOR_OPENINGS) + 1)
        first = next((at for at in near if fits[at] > _SURELY_A_MOVE), first)
        above = [replace(row, aside=_HEADING) for row in rows[:first] if row.void < 0.5]
        above = above[-_MOST_HEADINGS:]
        used = max((at + 1 for at, row in enumerate(rows) if row.void < 0.98), default=0)
        below = [replace(row, aside=_SUM) for row in rows[max(first, last + 1) : used]]
        band = bands[first] if moves else Band(0, 0)
        return cls([*above, *rows[first : last + 1], *below], count, band)


@dataclass(frozen=True)
class Halves:
    columns: Sequence[Half]
    is_full: bool = False
    is_cut_off: bool = False

    @property
    def moves(self) -> int:
        return sum(half.moves for half in self.columns)

    def followed_by(self, later: "Halves") -> "Halves":
        """With the rows of the next page below its own."""
        columns = [
            Half(
                [*_to_the_last_move(own.rows), *_without_headings(more.rows)],
                own.moves + more.moves,
                own.first,
            )
            for own, more in zip(self.columns, later.columns, strict=False)
        ]
        return Halves(columns, later.is_full, self.is_cut_off or later.is_cut_off)

    def writings(self) -> list[Writing]:
        """The ways to deal the rows to the players, the usual one first."""
        sides = [half.rows for half in self.columns]
        in_line = [row for rows in sides for row in _without_headings(rows)]
        # A row that is wrongly left out upsets all those below it, unless it is the last.
        in_turn = [row for row in in_line if row.void < (0.5 if row is in_line[-1] else _STRUCK)]
        deals = [(sides[0], sides[1]), (sides[1], sides[0])] if len(sides) == 2 else []
        deals.append((in_turn[::2], in_turn[1::2]))
        headings = sides[0][: len(sides[0]) - len(_without_headings(sides[0]))]
        for row in headings[::-1][:_MOST_POOR_OPENINGS] if len(sides) == 1 else ():
            in_turn = [replace(row, aside=0), *in_turn]
            deals.append((in_turn[::2], in_turn[1::2]))
        return [self._writing(*deal) for deal in deals]

    def _writing(self, *halves: Sequence[Row]) -> Writing:
        no_sums = {player: Cell([], Kind.NUMBER) for player in Player}
        rows = dict(zip(Player, halves, strict=True))
        capacity = min(map(len, halves)) if self.is_full else _NO_LIMIT
        return Writing(
            rows,
            None,
            no_sums,
            no_sums,
            capacity,
            self.is_cut_off,
            has_pencil=True,
            rarest_slip=_RAREST_SLIP,
        )


def _to_the_last_move(rows: Sequence[Row]) -> Sequence[Row]:
    """A sum has no position beside its word and its number, as a poorly written move has."""
    moves = (
        at
        for at, row in enumerate(rows, 1)
        if not row.aside or all(cell.blank < 0.5 for cell in row.cells[:3])
    )
    return rows[: max(moves, default=0)]


def _without_headings(rows: Sequence[Row]) -> Sequence[Row]:
    return rows[next((at for at, row in enumerate(rows) if not row.aside), len(rows)) :]
