"""Reads moves that stand in lines with no cells: in two columns, or one under another."""

from collections.abc import Iterable
from itertools import product

import numpy as np

from sirag.pencil.fields import CELLS, Field, Line, Style, merit
from sirag.pencil.flat import Flat
from sirag.pencil.halves import Band, Half, Halves
from sirag.pencil.lines import Lines
from sirag.pencil.profiles import runs
from sirag.pencil.row import Row

_POSITION, _WORD, _SCORE, _TOTAL, _LETTERS = CELLS
_BEFORE: dict[Style, float] = {
    (): 1,
    (Field.TURN,): 1,
    (Field.LABEL,): 0.02,
    (Field.LABEL, Field.TURN): 0.1,
    (Field.TURN, Field.LABEL): 0.02,
}
_MOVE: dict[Style, float] = {(_POSITION, _WORD): 1, (_WORD, _POSITION): 0.1}
_AFTER: dict[Style, float] = {
    (_SCORE, _LETTERS): 1,
    (_SCORE, _TOTAL, _LETTERS): 1,
    (_SCORE, _LETTERS, _TOTAL): 0.1,
    (_LETTERS, _SCORE): 0.05,
    (_SCORE,): 0.3,
    (_SCORE, _TOTAL): 0.3,
    (_SCORE, Field.UNIT, _LETTERS): 0.1,
}
_STYLES = {
    before + move + after: _BEFORE[before] * _MOVE[move] * _AFTER[after]
    for before, move, after in product(_BEFORE, _MOVE, _AFTER)
    # That is how ANA H4 VENIT 40 would be misread.
    if (move[0], after[0]) != (_WORD, _LETTERS)
}
_MOST_MARKS = 150
_LEAST_FIT = 3e-4
_LEAST_GAIN = 1.15
"""Two columns must fit so much better than one."""
_LESSER_HALF = 0.3
"""Both players have about as many moves. Less than this is the end of one long line."""


def read_lines(flat: Flat, lines: Lines) -> Halves:
    # One at a time, since a long line's matrices take many megabytes.
    whole_lines = (Line(marks[:_MOST_MARKS]) for marks in lines.read(flat))
    if parting := _parting(whole_lines, lines.span):
        spans = range(lines.span.start, parting), range(parting, lines.span.stop)
        # One player's lines may be a little above the other's.
        halves = [_half(flat, lines.within(flat, span), span) for span in spans]
    else:
        halves = [_half(flat, lines, lines.span)]
    below = lines.box(lines.middles[-1] + 1.2 * lines.height)._replace(height=lines.height * 2)
    middle = below._replace(left=below.left + below.width / 4, width=below.width / 2)
    return Halves(halves, is_cut_off=not flat.shows(middle))


def _parting(lines: Iterable[Line], span: range) -> int | None:
    """Where a line between two columns would leave the most moves on both its sides."""
    places = np.arange(span.start, span.stop, 2)
    sides, whole = np.zeros((len(places), 2)), 0.0
    for line in lines:
        fits = np.max([line.fits(style) * weight for style, weight in _STYLES.items()], axis=0)
        parted = np.log1p(np.c_[fits[0], fits[:, -1]] / _LEAST_FIT)
        sides += parted[np.searchsorted([mark.place for mark in line.marks], places)]
        whole += merit([fits[0, -1]], _LEAST_FIT)
    merits = sides.sum(1) * (sides.min(1) > _LESSER_HALF * sides.max(1))
    if not len(places) or merits.max() <= _LEAST_GAIN * whole:
        return None
    best = next(run for run in runs(merits > merits.max() - 1) if merits.argmax() in run)
    return int(places[best].mean())


def _half(flat: Flat, lines: Lines, span: range) -> Half:
    # The cut-outs reach a little into the other column, so that no character is cut in two.
    margin = round(lines.height)
    wider = lines._replace(span=range(lines.span.start - margin, lines.span.stop + margin))
    read = [
        Line([mark for mark in marks if span.start - 4 <= mark.place < span.stop + 4][:_MOST_MARKS])
        for marks in wider.read_closely(flat)
    ]
    style = max(
        _STYLES, key=lambda one: merit(line.fit(one) for line in read) + np.log(_STYLES[one])
    )
    rows = []
    for line, middle in zip(read, lines.middles, strict=True):
        box = lines.box(middle)
        picture = flat.gain * flat.cut(box, round(box.width * 48 / box.height), 48)
        position, word, score, total, letters = line.cells(style)
        rows.append(Row(position, word, score, total, letters, picture))
    bands = [Band(middle - lines.height, middle + lines.height) for middle in lines.middles]
    return Half.of(rows, [line.fit(style) for line in read], bands)
