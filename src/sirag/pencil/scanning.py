"""Cuts a copy's pages into cells and squares, and has the recogniser read them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sirag.pencil import cutouts, recogniser
from sirag.pencil.alignment import Page
from sirag.pencil.cell import LETTERS, Cell, Mark, marks_in
from sirag.pencil.cutouts import ALPHABET, COLUMNS, HEIGHT, WIDTHS, Kind
from sirag.pencil.grid import Grid
from sirag.pencil.photo import Pixels
from sirag.pencil.row import Row, empty_row
from sirag.pencil.writing import Writing
from sirag.rules import Game, Player
from sirag.rules.position import SQUARES
from sirag.rules.scoring import PREMIUMS, Premium
from sirag.sheet.layout import BOARD, Box, Table

_NO_INK, _USUAL_INK, _MOST_GAIN = 0.04, 0.36, 2.5
_USUAL_DRIFT = 0.1
"""As a share of a row's height."""
TALLEST_ROW = 6.8
_CLOSING_WIDTH = 96
_PLAIN, _DARKEST_FILL = Premium(), 0.65
_SHARED_INK = 30
"""A percentile of darkness, low enough to leave out the letters written on some squares."""


class Surface(Protocol):
    """A page, however it was found. Boxes are in millimetres."""

    def shows(self, box: Box) -> bool: ...

    def cut(self, box: Box, width: int, height: int) -> Pixels: ...


def scan(pages: Mapping[int, Page], printed: Game) -> Writing:
    """`pages` count from 1."""
    front = pages[min(pages)]
    ink = _ink(pages, printed)
    gain = float(np.clip(_USUAL_INK / max(ink, 0.01), 1, _MOST_GAIN)) if ink > _NO_INK else 1
    rows, is_cut_off = {}, False
    for player in Player:
        count = len(printed.turns[player is Player.B :: 2])
        half = [empty_row()] * count
        for number, page in sorted(pages.items()):
            first = max(0, count - (number - 1) * page.layout.rows)
            boxes = [page.layout.cells(row, player) for row in range(first, page.layout.rows)]
            half += rows_in(page, boxes, [WIDTHS[kind] for kind in COLUMNS], gain)
        used = max([count, *(at for at, row in enumerate(half, 1) if row.void < 0.98)])
        rows[player] = half[:used]
        is_cut_off |= any(row.is_hidden for row in half[: used + 1])
    grid, written = grid_in(front, BOARD, gain), [row for half in rows.values() for row in half]
    moves, letters = sum(row.is_written for row in written), grid.letters_beyond(printed.board)
    closing = [*front.layout.totals, *front.layout.finals]
    sums = _cells(front, closing, Kind.NUMBER, _CLOSING_WIDTH, gain)
    return Writing(
        rows,
        grid if letters >= max(moves, 2) else None,
        totals=dict(zip(Player, sums[:2], strict=True)),
        finals=dict(zip(Player, sums[2:], strict=True)),
        capacity=max(pages) * front.layout.rows,
        is_cut_off=is_cut_off,
        has_pencil=bool(moves or letters > 1 or ink > _NO_INK),
    )


def _ink(pages: Mapping[int, Page], printed: Game) -> float:
    """How dark the strokes are in the first rows that aren't printed, the paper's grain aside."""
    darkest, rows = 0.0, pages[min(pages)].layout.rows
    for index in range(len(printed.turns), len(printed.turns) + 4):
        before, row = divmod(index // 2, rows)
        if not (page := pages.get(before + 1)):
            continue
        word = page.layout.cells(row, Player.B if index % 2 else Player.A)[1]
        inside = Box(word.left + 1, word.top + 1, word.width / 2, word.height - 2)
        if page.shows(word):
            low, middle, high = np.percentile(page.cut(inside, 60, 16), (3, 40, 97))
            darkest = max(darkest, float(high - middle - (middle - low)))
    return darkest


def rows_in(
    page: Surface, boxes: Sequence[Sequence[Box | None]], widths: Sequence[int], gain: float
) -> list[Row]:
    """`boxes` has each row's cells in the order of `COLUMNS`, with None for a column not there.

    `widths` are those of their cut-outs.
    """
    if not boxes:
        return []
    drift = _drift(page, [word for _position, word, *_others in boxes if word])
    moved = [[box and box._replace(top=box.top + drift) for box in row] for row in boxes]
    columns = [
        _cells(page, [box for box in column if box], kind, width, gain)
        if column[0]
        else [Cell([], kind) for _box in column]
        for column, kind, width in zip(zip(*moved, strict=True), COLUMNS, widths, strict=True)
    ]
    rows = []
    for row, cells in zip(moved, zip(*columns, strict=True), strict=True):
        is_hidden = not all(page.shows(box) for box in row[:3] if box)
        first, *_between, last = sorted(box for box in row if box)
        whole = Box(first.left - 1, first.top - 1.5, last.right - first.left + 3, first.height + 3)
        picture = gain * page.cut(whole, round(whole.width * 6), round(whole.height * 6))
        position, word, score, total, letters = cells
        rows.append(Row(position, word, score, total, letters, picture, is_hidden))
    return rows


def _drift(page: Surface, words: list[Box]) -> float:
    """How far the cut-outs must follow a hand that writes on the lines, not between them."""
    first, steps = words[0], 20
    column = Box(first.left + 1, first.top, first.width / 2, words[-1].bottom - first.top)
    darkness = page.cut(column, 50, steps * len(words))
    unruled = darkness - np.percentile(darkness, 20, axis=1, keepdims=True)
    profile = np.maximum(unruled - 2 * _NO_INK, 0).reshape(len(words), steps, -1).sum((0, 2))
    turns = np.exp(2j * np.pi * ((np.arange(steps) + 0.5) / steps - 0.5))
    share = float(np.angle(profile @ turns)) / (2 * np.pi)
    return first.height * (share - min(max(share, -_USUAL_DRIFT), _USUAL_DRIFT))


def _cells(page: Surface, boxes: Sequence[Box], kind: Kind, width: int, gain: float) -> list[Cell]:
    cut = [(gain * _cut_cell(page, box, width)).clip(max=1) for box in boxes]
    seen = recogniser.features(cut, kind)
    chances = recogniser.chances_of(recogniser.scores(seen)[..., : len(ALPHABET)])
    cells = []
    for box, frames, features in zip(boxes, chances, seen, strict=True):
        marks = marks_in(frames, features) if page.shows(box) else []
        step = box.width / width * recogniser.COLUMNS_IN_A_FRAME
        left = box.left - cutouts.LEFT_MARGIN * box.width / width + step / 2
        cells.append(Cell([mark._replace(place=left + mark.place * step) for mark in marks], kind))
    return cells


def _cut_cell(page: Surface, box: Box, width: int) -> Pixels:
    across, down = box.width / width, min(box.height, TALLEST_ROW) / cutouts.ROW_PITCH
    width += cutouts.LEFT_MARGIN + cutouts.RIGHT_MARGIN
    left, top = box.left - cutouts.LEFT_MARGIN * across, box.top + (box.height - HEIGHT * down) / 2
    return _smoothly(page, Box(left, top, width * across, HEIGHT * down), width)


def grid_in(page: Surface, board: Table, gain: float) -> Grid:
    boxes = [board.cell(*at) for at in SQUARES]
    wider = [_around(box, HEIGHT / cutouts.SQUARE_SIDE) for box in boxes]
    # The premium squares would pass for ink if they were darkened as much as the table.
    cut = [gain**0.5 * _smoothly(page, box, HEIGHT) for box in wider]
    is_hidden = np.array([not page.shows(box) for box in boxes])
    seen = recogniser.features(_without_premiums(cut, is_hidden), Kind.SQUARE)[:, 3:5].mean(1)
    logits = recogniser.scores(seen)
    logits[:, LETTERS.stop : len(ALPHABET)] = -np.inf
    circled = np.where(is_hidden, 0.1, 0.5 + np.tanh(logits[:, -1].astype(float) / 2) / 2)
    chances = recogniser.chances_of(logits[:, : len(ALPHABET)])
    return Grid(list(map(Mark, chances, seen)), circled, is_hidden)


def _around(box: Box, times: float) -> Box:
    across, down = box.width * times, box.height * times
    return Box(box.left - (across - box.width) / 2, box.top - (down - box.height) / 2, across, down)


def _without_premiums(squares: list[Pixels], is_hidden: NDArray[np.bool_]) -> list[Pixels]:
    """Takes off each premium's fill and label: what its squares share, and plain ones lack."""
    premiums = [PREMIUMS[at] for at in SQUARES]
    shown = defaultdict(list)
    for at in np.flatnonzero(~is_hidden):
        shown[premiums[at]].append(squares[at])
    printed = {kind: np.percentile(cut, _SHARED_INK, axis=0) for kind, cut in shown.items()}
    plain = printed.get(_PLAIN, 0)
    fills = (np.clip(printed.get(kind, plain) - plain, 0, _DARKEST_FILL) for kind in premiums)
    return [
        (np.maximum(cut - fill, 0) / (1 - fill)).astype(cut.dtype)
        for cut, fill in zip(squares, fills, strict=True)
    ]


def _smoothly(page: Surface, box: Box, width: int) -> Pixels:
    """A cut-out is coarser than the photo from top to bottom, so two samples make each pixel."""
    fine = page.cut(box, width, 2 * HEIGHT)
    return (fine[::2] + fine[1::2]) / 2
