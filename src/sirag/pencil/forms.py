"""Reads the ruled table of a form that Sirag has never seen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from sirag.pencil.blending import blended
from sirag.pencil.cell import Cell
from sirag.pencil.columns import Column, fits_of, halves_in
from sirag.pencil.cutouts import COLUMNS, ROW_PITCH, WIDTHS
from sirag.pencil.fields import CELLS, Field, Line
from sirag.pencil.flat import Flat
from sirag.pencil.halves import Band, Half, Halves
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
_SAME_MARK, _SECOND_SHARE = 2.2, 0.55
_USUAL_RULING, _SHORTEST_RULING = 0.25, 45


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
    columns = [
        Column(
            place,
            (right - left) / table.pitch,
            [[mark for mark in row if left <= mark.place < right] for row in read],
        )
        for place, (left, right) in enumerate(pairwise(table.xs))
    ]
    bands = [Band(top, foot) for top, foot in pairwise(table.ys)]
    scale = min(table.pitch, lines.height / _USUAL_LETTER * 1.15) / TALLEST_ROW
    halves, is_full = [], False
    for half in halves_in(columns):
        rows = _rows(flat.scaled(scale), table, half)
        rows = [_seconded(row, at, half, scale) for at, row in enumerate(rows)]
        is_filled = rows[-2].is_written
        count = len(rows) - (not is_filled)
        halves.append(Half.of(rows[:count], fits_of(half)[:count], bands))
        is_full |= is_filled
    return Halves(halves, is_full, _is_cut_off(flat, table, halves, is_full))


def _rows(flat: Flat, ruled: Ruled, half: dict[Field, Column]) -> list[Row]:
    table = ruled.in_mm(flat.pixels_per_mm)
    boxes = [
        [table.cell(row, half[field].place) if field in half else None for field in CELLS]
        for row in range(len(table.heights))
    ]
    natural = (box.width * ROW_PITCH / TALLEST_ROW * _STRETCH if box else 0 for box in boxes[0])
    widths = [
        4 * round(np.clip(width, 0.9 * WIDTHS[kind], 1.5 * WIDTHS[kind]) / 4)
        for width, kind in zip(natural, COLUMNS, strict=True)
    ]
    return rows_in(flat, boxes, widths, flat.gain)


def _seconded(row: Row, at: int, half: dict[Field, Column], scale: float) -> Row:
    """Its cells were read one by one, and the columns have them as part of the whole line."""
    cells = list(row.cells)
    for field, column in half.items():
        own = cells[field.value]
        # A hand's habits are learnt from the cells, and a line is seen at another scale.
        others = [
            mark._replace(place=mark.place / scale, seen=np.zeros_like(mark.seen))
            for mark in Line(column.rows[at]).marks_of(field)
        ]
        marks = (
            others if column.is_a_part else blended(own.marks, others, _SAME_MARK, _SECOND_SHARE)
        )
        cells[field.value] = Cell(marks, own.kind)
    return row.with_cells(cells)


def _is_cut_off(flat: Flat, ruled: Ruled, halves: Sequence[Half], is_full: bool) -> bool:
    table = ruled.in_mm(1)
    below = (table.cell(len(table.heights) - 1, at) for at in range(len(table.widths)))
    moves = (row for half in halves for row in half.rows[half.first :] if not row.aside)
    is_hidden = any(row.is_hidden for row in moves)
    return is_hidden or (is_full and not all(map(flat.shows, below)))


def with_paler_lines(flat: Flat, ruled: Ruled) -> Flat:
    """The recogniser may take a thick black line for a stroke, most of all on the grid."""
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
