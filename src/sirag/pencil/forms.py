"""Reads the ruled table of a form that Sirag has never seen. A column is known by what it holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations, product
from math import inf, log

import numpy as np

from sirag.pencil.blending import blended
from sirag.pencil.cell import Cell, Mark
from sirag.pencil.cutouts import COLUMNS, ROW_PITCH, WIDTHS
from sirag.pencil.fields import CELLS, Field, Line, Style, with_gaps
from sirag.pencil.flat import Flat
from sirag.pencil.halves import Half, Halves
from sirag.pencil.lines import Lines, height_of
from sirag.pencil.photo import Pixels
from sirag.pencil.profiles import smoothed, widened
from sirag.pencil.row import Row
from sirag.pencil.rulings import Ruled
from sirag.pencil.scanning import TALLEST_ROW, rows_in

_USUAL_LETTER = 0.62
"""As a share of the row's height."""
_STRETCH = 1.5
"""How much a cell's cut-out is widened, as in training."""
_SAME_MARK, _SECOND_SHARE = 2.2, 0.45
_USUAL_RULING, _SHORTEST_RULING = 0.25, 45
_UNLIKE, _UNKNOWN_COLUMN = 0.01, 0.06
_UNUSUAL_ORDER = -4.0
_MOST_HEADINGS = 4
_IS_WIDE = {Field.WORD, Field.LETTERS}

_Marks = Sequence[Sequence[Sequence[Mark]]]
"""By column, and then by row."""


def lines_of(flat: Flat, table: Ruled) -> Lines:
    span = range(int(table.xs[0]), int(table.xs[-1]))
    height = height_of(flat, span, np.s_[max(0, int(table.ys[0])) : int(table.ys[-1])])
    middles = [(top + foot) / 2 for top, foot in pairwise(table.ys)]
    return Lines(middles, span, float(np.clip(height, 0.38 * table.pitch, 0.7 * table.pitch)))


def read_table(flat: Flat, table: Ruled) -> Halves:
    # The first row's upper line, or the last one's lower, may have been missed.
    table = table._replace(ys=[table.ys[0] - table.pitch, *table.ys, table.ys[-1] + table.pitch])
    flat = with_paler_lines(flat, table)
    lines = lines_of(flat, table)
    read = lines.read(flat)
    marks = [
        [[mark for mark in row if left <= mark.place < right] for row in read]
        for left, right in pairwise(table.xs)
    ]
    style, places = _columns(marks, (np.diff(table.xs) / table.pitch).tolist())
    scale = min(table.pitch, lines.height / _USUAL_LETTER * 1.15) / TALLEST_ROW
    halves, is_full = [], False
    for columns in places:
        cells = list(zip(*(marks[at] for at in columns), strict=True))
        rows = _rows(flat.scaled(scale), table, dict(zip(style, columns, strict=True)))
        rows = [_seconded(row, style, seen, scale) for row, seen in zip(rows, cells, strict=True)]
        is_filled = rows[-2].is_written
        count = len(rows) - (not is_filled)
        fits = [Line(with_gaps(row)).fit(style) for row in cells[:count]]
        halves.append(Half.of(rows[:count], fits, table.ys))
        is_full |= is_filled
    return Halves(halves, is_full, _is_cut_off(flat, table, halves, is_full))


def _rows(flat: Flat, ruled: Ruled, columns: dict[Field, int]) -> list[Row]:
    table = ruled.in_mm(flat.pixels_per_mm)
    boxes = [
        [table.cell(row, columns[field]) if field in columns else None for field in CELLS]
        for row in range(len(table.heights))
    ]
    natural = (box.width * ROW_PITCH / TALLEST_ROW * _STRETCH if box else 0 for box in boxes[0])
    widths = [
        4 * round(np.clip(width, 0.9 * WIDTHS[kind], 1.5 * WIDTHS[kind]) / 4)
        for width, kind in zip(natural, COLUMNS, strict=True)
    ]
    return rows_in(flat, boxes, widths, flat.gain)


def _seconded(row: Row, style: Style, seen: Sequence[Sequence[Mark]], scale: float) -> Row:
    """Its cells were read one by one, and `seen` has them as part of the whole line."""
    cells = list(row.cells)
    for field, marks in zip(style, seen, strict=True):
        own = cells[field.value]
        # A hand's habits are learnt from what one network sees, and this is the other.
        others = [
            mark._replace(place=mark.place / scale, seen=np.zeros_like(mark.seen))
            for mark in Line(marks).marks_of(field)
        ]
        cells[field.value] = Cell(blended(own.marks, others, _SAME_MARK, _SECOND_SHARE), own.kind)
    return row.with_cells(cells)


def _is_cut_off(flat: Flat, ruled: Ruled, halves: Sequence[Half], is_full: bool) -> bool:
    table = ruled.in_mm(1)
    below = (table.cell(len(table.heights) - 1, at) for at in range(len(table.widths)))
    is_hidden = any(row.is_hidden and not row.aside for half in halves for row in half.rows)
    return is_hidden or (is_full and not all(map(flat.shows, below)))


def with_paler_lines(flat: Flat, ruled: Ruled) -> Flat:
    """The recogniser learnt from thin grey lines, and takes a thick black one for a stroke."""
    usual = _USUAL_RULING / flat.gain
    level = _excess(flat.darkness, ruled.ys, usual)
    plumb = _excess(flat.darkness.T, ruled.xs, usual).T
    return replace(flat, darkness=flat.darkness - np.maximum(level, plumb))


def _excess(darkness: Pixels, lines: Sequence[float], usual: float) -> Pixels:
    """How much darker than usual those level lines are."""
    near = abs(np.arange(len(darkness))[:, None] + 0.5 - np.array(lines)).min(1) < 6
    along = smoothed(darkness[near].T, 5)
    lasting = widened(-widened(-along, _SHORTEST_RULING // 2), _SHORTEST_RULING // 2).clip(0)
    darkest = float(np.percentile(lasting, 96))
    excess = np.zeros_like(darkness)
    excess[near] = lasting.T * max(0, 1 - usual / max(darkest, usual))
    return excess


def _columns(marks: _Marks, widths: Sequence[float]) -> tuple[Style, list[list[int]]]:
    """A half's fields, and the columns that they are in, for each half."""
    gains = [_gains(column, width) for column, width in zip(marks, widths, strict=True)]

    def readings() -> Iterator[tuple[float, Style, list[list[int]]]]:
        for style in _styles():
            prior = _UNUSUAL_ORDER * sum(a.value > b.value for a, b in pairwise(style))
            for fields in (style + style, style + style[::-1], style):
                gain, places = _matched(fields, gains)
                halves = [places[: len(style)], places[len(style) :]][: len(fields) // len(style)]
                if fields == style + style[::-1]:
                    halves[1].reverse()
                    gain += _UNUSUAL_ORDER
                yield gain + prior, style, halves

    _gain, style, places = max(readings(), key=lambda reading: reading[0])
    return style, places


def _styles() -> Iterator[Style]:
    for extra in ((Field.LETTERS,), (Field.TOTAL, Field.LETTERS), (Field.TOTAL,), ()):
        for move, rest in product(permutations(CELLS[:2]), permutations((Field.SCORE, *extra))):
            if Field.TOTAL not in rest or rest.index(Field.TOTAL) > rest.index(Field.SCORE):
                yield move + rest


def _gains(column: Sequence[Sequence[Mark]], width: float) -> dict[Field, float]:
    """The log-likelihood of each field, beside that of a column that is none of them."""
    lines = list(map(Line, column))
    if _counts_turns(lines):
        return dict.fromkeys(CELLS, -50.0)
    written = [line for line in lines if not line.is_empty]
    return {
        field: sum(log((line.holds(field) + _UNLIKE) / _UNKNOWN_COLUMN) for line in written)
        + (2 if (width > 1.9) == (field in _IS_WIDE) else -3)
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
