"""Tells the columns of a form's table by what they hold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, permutations, product
from math import inf, log
from typing import NamedTuple

from sirag.pencil.cell import Mark
from sirag.pencil.fields import CELLS, LIKE_A_MOVE, Field, Line, Style, with_gaps

_UNLIKE, _UNKNOWN_COLUMN = 0.01, 0.06
_UNUSUAL_ORDER = -4.0
_MOST_HEADINGS = 4
_IS_WIDE = {Field.WORD, Field.LETTERS}
_WIDE = 1.9
_MOVES = tuple(permutations(CELLS[:2]))
_SURELY_BOTH = 0.05
_CLEARLY_MORE = 1.4


class Column(NamedTuple):
    place: int
    """Among those that are ruled."""
    width: float
    """In rows' heights."""
    rows: Sequence[Sequence[Mark]]
    is_a_part: bool = False
    """Of a ruled column that has both the position and the word."""


def halves_in(ruled: Sequence[Column]) -> list[dict[Field, Column]]:
    """Each half's fields, from left to right. A rare design must make clearly more moves."""
    usual = _best(ruled, _styles())
    to_beat = _CLEARLY_MORE * _moves(usual) + 1
    # No other design could make so many moves of these rows.
    if 2 * _rows_in_use(ruled) <= to_beat:
        return usual
    rare = _best([part for one in ruled for part in _parts(one)], _with_rare_styles())
    return rare if _moves(rare) > to_beat else usual


def fits_of(half: dict[Field, Column]) -> list[float]:
    """How like a move each row is."""
    rows = zip(*(column.rows for column in half.values()), strict=True)
    return [Line(with_gaps(row)).fit(tuple(half)) for row in rows]


def _moves(halves: Sequence[dict[Field, Column]]) -> int:
    return sum(fit > LIKE_A_MOVE for half in halves for fit in fits_of(half))


def _rows_in_use(ruled: Sequence[Column]) -> int:
    """An empty one may have each half's turn number."""
    rows = zip(*(column.rows for column in ruled), strict=True)
    return sum(sum(not Line(marks).is_empty for marks in row) > 2 for row in rows)


def _parts(column: Column) -> list[Column]:
    """Two where it has whole moves, such as H4 VENIT."""
    lines = list(map(Line, column.rows))
    counts = {move: sum(line.fit(move) > _SURELY_BOTH for line in lines) for move in _MOVES}
    move = max(counts, key=counts.__getitem__)
    if 3 * counts[move] <= sum(not line.is_empty for line in lines):
        return [column]
    ends = [int((line.fits(move[:1])[0] * line.fits(move[1:])[:, -1]).argmax()) for line in lines]
    sides = zip(
        *((row[:end], row[end:]) for row, end in zip(column.rows, ends, strict=True)), strict=True
    )
    return [
        Column(column.place, column.width if field in _IS_WIDE else 1, rows, is_a_part=True)
        for field, rows in zip(move, sides, strict=True)
    ]


def _best(columns: Sequence[Column], styles: Iterable[Style]) -> list[dict[Field, Column]]:
    gains = list(map(_gains, columns))

    def readings() -> Iterator[tuple[float, Style, list[list[int]]]]:
        for style in styles:
            prior = _UNUSUAL_ORDER * sum(a.value > b.value for a, b in pairwise(style))
            for fields in (style + style, style + style[::-1], style):
                gain, places = _matched(fields, gains)
                halves = [places[: len(style)], places[len(style) :]][: len(fields) // len(style)]
                if fields == style + style[::-1]:
                    halves[1].reverse()
                    gain += _UNUSUAL_ORDER
                yield gain + prior, style, halves

    _gain, style, places = max(readings(), key=lambda reading: reading[0])
    return [{field: columns[at] for field, at in zip(style, half, strict=True)} for half in places]


def _with_rare_styles() -> Iterator[Style]:
    for style in _styles():
        yield style
        yield Field.SCORE, *(field for field in style if field is not Field.SCORE)


def _styles() -> Iterator[Style]:
    for extra in ((Field.LETTERS,), (Field.TOTAL, Field.LETTERS), (Field.TOTAL,), ()):
        for move, rest in product(_MOVES, permutations((Field.SCORE, *extra))):
            if Field.TOTAL not in rest or rest.index(Field.TOTAL) > rest.index(Field.SCORE):
                yield move + rest


def _gains(column: Column) -> dict[Field, float]:
    """The log-likelihood of each field, beside that of a column that is none of them."""
    lines = list(map(Line, column.rows))
    if _counts_turns(lines):
        return dict.fromkeys(CELLS, -50.0)
    written = [line for line in lines if not line.is_empty]
    return {
        field: sum(log((line.holds(field) + _UNLIKE) / _UNKNOWN_COLUMN) for line in written)
        + (2 if (column.width > _WIDE) == (field in _IS_WIDE) else -3)
        for field in CELLS
    }


def _counts_turns(column: Sequence[Line]) -> bool:
    written = {row: line for row, line in enumerate(column) if not line.is_empty}
    counted = (
        sum(line.says(str(row - above)) > 0.05 for row, line in written.items() if row > above)
        for above in range(_MOST_HEADINGS)
    )
    return max(counted) >= max(3, 0.3 * len(written))


def _matched(fields: Style, gains: Sequence[dict[Field, float]]) -> tuple[float, list[int]]:
    """The best columns for those fields, in that order."""
    best: list[tuple[float, list[int]]] = [(0, []), *[(-inf, [])] * len(fields)]
    for place, column in enumerate(gains):
        for count in range(min(len(fields), place + 1), 0, -1):
            gain, places = best[count - 1]
            if (gain := gain + column[fields[count - 1]]) > best[count][0]:
                best[count] = gain, [*places, place]
    return best[-1]
