"""The rows that were found on a paper that Sirag didn't print, before any game is fitted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from sirag.pencil.cell import Cell
from sirag.pencil.cutouts import Kind
from sirag.pencil.fields import LIKE_A_MOVE
from sirag.pencil.row import Row
from sirag.pencil.writing import Writing
from sirag.rules import Player

_NO_LIMIT = 999
_SURELY_A_MOVE = 0.05
_RAREST_SLIP = 5.5e-3
"""These cells are cut out less exactly than our own, so a slip may pass for a misreading."""
_MOST_HEADINGS = 7
_ASIDE = 2e-4
"""How likely a row that looks like no move is to be none. Nothing would tell of a lost last one."""
_NOT_LEVEL, _SWAPPED, _SNAKING, _OTHER_START = 2, 1, 2, 0.5


class Band(NamedTuple):
    """In the page's pixels."""

    top: float
    foot: float

    def is_level_with(self, other: "Band") -> bool:
        return abs(self.top - other.top) < (self.foot - self.top) * 0.75


class Half(NamedTuple):
    """One column of moves, with whatever stands above them."""

    rows: Sequence[Row]
    moves: int
    """How many of them look like one."""
    starts: dict[int, Band]
    """The rows where the moves may begin, the likeliest first. Only the game can tell."""

    @classmethod
    def of(cls, rows: Sequence[Row], fits: Sequence[float], bands: Sequence[Band]) -> "Half":
        """What looks like no move is kept as an aside, since it may be one after all."""
        moves = [at for at, fit in enumerate(fits) if fit > LIKE_A_MOVE]
        count = sum(_is_whole(rows[at]) for at in moves)
        written = [at for at, row in enumerate(rows) if row.is_written and row.score.blank < 0.5]
        # Where the hand is hard to read, so many rows can't all be headings and sums.
        is_hard = len(written) > max(2 * len(moves), _MOST_HEADINGS)
        poor = [at for at in written if is_hard or "+" in rows[at].letters.text]
        likely = {*moves, *poor, *(at for at, row in enumerate(rows) if row.says_pass)}
        used = max((at + 1 for at, row in enumerate(rows) if row.void < 0.98), default=0)
        kept = [row if at in likely else replace(row, aside=_ASIDE) for at, row in enumerate(rows)]
        first = next((at for at in moves if at in written), moves[0] if moves else used)
        starts = dict.fromkeys([first, *_possible_starts(rows, fits)])
        bands = [*bands, Band(0, 0)]
        return cls(kept[:used], count, {at: bands[at] for at in starts})

    @property
    def first(self) -> int:
        return next(iter(self.starts))


class Deal(NamedTuple):
    """One way to give the rows to the players."""

    a: Sequence[Row]
    b: Sequence[Row] | None
    """None where both write in one column."""
    oddness: float
    """0 for the usual way."""

    @property
    def firsts(self) -> list[Row]:
        """A's first row and B's, as far as they have any."""
        a, b = ([row for row in rows if row.void < 0.5] for rows in (self.a, self.b or ()))
        if self.b is None:
            return a[:2]
        return a[:1] + b[:1] if a else []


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
                [*_to_the_last_move(own.rows), *more.rows[more.first :]],
                own.moves + more.moves,
                own.starts,
            )
            for own, more in zip(self.columns, later.columns, strict=False)
        ]
        return Halves(columns, later.is_full, self.is_cut_off or later.is_cut_off)

    def deals(self) -> list[Deal]:
        """The usual one first."""
        return [*self._side_by_side(), *self._in_turn()]

    def _side_by_side(self) -> Iterator[Deal]:
        if len(self.columns) != 2:
            return
        left, right = self.columns
        for (a, a_band), (b, b_band) in product(left.starts.items(), right.starts.items()):
            oddness = _OTHER_START * ((a != left.first) + (b != right.first))
            oddness += 0 if a_band.is_level_with(b_band) else _NOT_LEVEL
            yield Deal(left.rows[a:], right.rows[b:], oddness)
            yield Deal(right.rows[b:], left.rows[a:], oddness + _SWAPPED)

    def _in_turn(self) -> Iterator[Deal]:
        """One move under another, and on from the top of the next column."""
        own, *others = self.columns
        for start in own.starts:
            rows = [*own.rows[start:], *(row for one in others for row in one.rows[one.first :])]
            oddness = _OTHER_START * (start != own.first) + _SNAKING * len(others)
            yield Deal([row for row in rows if row.void < 0.98], None, oddness)

    def writing(self, deal: Deal) -> Writing:
        no_sums = {player: Cell([], Kind.NUMBER) for player in Player}
        rows = min(len(half) for half in (deal.a, deal.b) if half is not None)
        capacity = rows if self.is_full else _NO_LIMIT
        return Writing(
            {Player.A: deal.a, Player.B: deal.b or []},
            None,
            no_sums,
            no_sums,
            capacity,
            self.is_cut_off,
            has_pencil=True,
            rarest_slip=_RAREST_SLIP,
            is_in_turn=deal.b is None,
        )


def _is_whole(row: Row) -> bool:
    return row.may_be_a_move and (row.position.blank < 0.5 or row.says_pass)


def _possible_starts(rows: Sequence[Row], fits: Sequence[float]) -> list[int]:
    """A heading can pass for a poor move, and the move after a printed example may be the first."""
    starts, sure = [], 0
    for at, (row, fit) in enumerate(zip(rows, fits, strict=True)):
        if row.void < 0.5:
            starts.append(at)
            sure += fit > _SURELY_A_MOVE
            # The game would fit as well without two opening passes.
            if sure > 1 or row.says_pass:
                break
    return starts[: 2 * _MOST_HEADINGS]


def _to_the_last_move(rows: Sequence[Row]) -> Sequence[Row]:
    """A sum has no position beside its word and its number, as a poorly written move has."""
    moves = (
        at
        for at, row in enumerate(rows, 1)
        if not row.aside or all(cell.blank < 0.5 for cell in row.cells[:3])
    )
    return rows[: max(moves, default=0)]
