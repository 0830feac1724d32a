"""Finds a page that Sirag printed, and which page of which design it is."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from sirag.door.pictures.codes import Code
from sirag.pencil.alignment import Page, align
from sirag.pencil.flat import Flat
from sirag.pencil.photo import Floats, Photo
from sirag.pencil.rulings import Ruled, Ways
from sirag.pencil.warp import Anchor, Warp
from sirag.sheet.layout import (
    BOARD,
    CODE,
    CURRENT,
    PAGE,
    PAGE_MARKS,
    Box,
    Layout,
    Table,
    first_layout,
)

# In millimetres.
_CORNER_ERROR, _BOARD_ERROR, _SCAN_ERROR = 0.35, 0.6, 2.0
_TABLE_ERROR = 5.0

_ALL_FOUND, _SURELY_FOUND, _FOUND = 0.985, 0.88, 0.6
_WELL_CURLED = 2
_COARSEST = 1.5
"""Pixels a millimetre, below which there are no lines to find."""
_FRAME = Table(BOARD.left, BOARD.top, (sum(BOARD.widths),), (sum(BOARD.heights),))
_TURN_COLUMN = 5
_PLAIN_NUMBERS = 0.7
_LINE_GREY = 150


def corners_of(box: Box) -> Floats:
    """Clockwise from the top left."""
    xs, ys = (box.left, box.right, box.right, box.left), (box.top, box.top, box.bottom, box.bottom)
    return np.array([xs, ys], float).T


def page_by_code(code: Code, printed_rows: int) -> Page | None:
    anchor = Anchor(corners_of(CODE), np.array(code.corners), _CORNER_ERROR)
    grey = code.picture
    return _page(grey, anchor, printed_rows) or _with_lines_put_back(grey, anchor, printed_rows)


def page_by_board(ways: Ways, printed_rows: int) -> Page | None:
    """Where a flat page has its grid and its table just as ours have."""
    pages = (_page(flat.grey(), anchor, printed_rows) for flat, anchor in _boards_like_ours(ways))
    return next((page for page in pages if page and is_sure(page)), None)


def is_sure(page: Page) -> bool:
    return _agreement(page) > _SURELY_FOUND


def _boards_like_ours(ways: Ways) -> Iterator[tuple[Flat, Anchor]]:
    on_page, turns = corners_of(_FRAME.cell(0, 0)), CURRENT.turns
    for (flat, blocks), flip in product(ways, product((False, True), repeat=2)):
        boards = [board.flipped(flat, *flip) for block in blocks for board in block.boards()]
        tables = [block.flipped(flat, *flip) for block in blocks if block.is_a_table]
        for board, table in product(boards, tables):
            left, top = _on_page(board, table.xs[0], table.ys[0])
            right = _on_page(board, table.xs[-1], 0)[0]
            misses = left - turns.left, right - turns.xs[-1], (top - turns.ys[1]) / 3
            if max(map(abs, misses)) < _TABLE_ERROR:
                in_photo = corners_of(board.bounds)
                yield flat.flipped(*flip), Anchor(on_page, in_photo, _BOARD_ERROR)


def _on_page(board: Ruled, x: float, y: float) -> tuple[float, float]:
    seen, printed = board.bounds, _FRAME.cell(0, 0)
    return (
        printed.left + (x - seen.left) * printed.width / seen.width,
        printed.top + (y - seen.top) * printed.height / seen.height,
    )


def _layouts(printed_rows: int) -> tuple[Layout, ...]:
    return CURRENT, first_layout(printed_rows)


def _page(grey: Image.Image, anchor: Anchor, printed_rows: int) -> Page | None:
    if (pixels_per_mm := Warp(anchor).pixels_per_mm) < _COARSEST:
        return None
    photo, pages = Photo(grey, pixels_per_mm), []
    for layout in _layouts(printed_rows):
        pages.append(align(photo, layout, Warp(anchor)))
        if is_sure(pages[-1]):
            break
    best = max(pages, key=_agreement)
    if _FOUND < _agreement(best) < _ALL_FOUND:
        # Lines that veered off further than expected were missed, and strokes taken for them.
        best = max(best, align(photo, best.layout, Warp(anchor, _WELL_CURLED)), key=_agreement)
    return best if _agreement(best) > _FOUND else None


def _agreement(page: Page) -> float:
    """The share of the table's lines that were found, of those that are inside the photo."""
    xs, ys = page.layout.turns.xs, page.layout.turns.ys
    in_table = np.all((page.pieces >= (xs[0], ys[0])) & (page.pieces <= (xs[-1], ys[-1])), axis=1)
    inside = in_table & page.photo.holds(page.warp(page.pieces))
    return float(page.found[inside].sum() / max(inside.sum(), in_table.sum() / 3))


def _with_lines_put_back(grey: Image.Image, code: Anchor, printed_rows: int) -> Page | None:
    """A scan in black and white loses the thin lines. It is flat, so the grid's frame will do."""
    known, far = (np.c_[corners, np.ones(4)] for corners in (code.on_page, corners_of(PAGE)))
    in_photo = far @ np.linalg.lstsq(known, code.in_photo, rcond=None)[0]
    errors = np.repeat([_CORNER_ERROR, _SCAN_ERROR], 4 * 2)
    on_page = np.vstack([code.on_page, corners_of(PAGE)])
    warp = Warp(Anchor(on_page, np.vstack([code.in_photo, in_photo]), errors))
    if warp.pixels_per_mm < _COARSEST:
        return None
    framed = align(Photo(grey, warp.pixels_per_mm), CURRENT, warp, (_FRAME,))
    layout = max(_layouts(printed_rows), key=lambda one: _numbers_in_place(framed, one))
    if framed.found.mean() < _FOUND or _numbers_in_place(framed, layout) < _PLAIN_NUMBERS:
        return None
    ruled = grey.copy()
    drawing = ImageDraw.Draw(ruled)
    for table in (layout.turns, *layout.closing, BOARD):
        knots = warp(np.stack(np.meshgrid(table.xs, table.ys), axis=-1))
        for line in (*knots, *knots.transpose(1, 0, 2)):
            drawing.line(line.ravel().tolist(), _LINE_GREY, round(warp.pixels_per_mm / 4))
    photo = Photo(ImageChops.darker(grey, ruled), warp.pixels_per_mm)
    return align(photo, layout, warp)


def _numbers_in_place(page: Page, layout: Layout) -> float:
    """The share of the rows that have their turn's number in the middle of its cell."""
    cells = (layout.turns.cell(row + 1, _TURN_COLUMN) for row in range(layout.rows))
    profiles = np.array([page.cut(cell, 20, 20)[:, 4:-4].mean(1) for cell in cells])
    middles, edges = profiles[:, 6:14].mean(1), profiles[:, (0, 1, 2, -3, -2, -1)].mean(1)
    return float((middles > 2 * edges + 0.03).mean())


def straightened_code(page: Page) -> Image.Image:
    """A code that a curl or a shadow spoilt often reads so."""
    around = Box(CODE.left - 4, CODE.top - 4, CODE.width + 8, CODE.height + 8)
    darkness = page.cut(around, 400, 400).clip(0, 1)
    return Image.fromarray((255 * (1 - darkness)).astype(np.uint8))


def page_number(page: Page) -> int:
    number = 1
    while page.layout is CURRENT and 2 * number <= len(PAGE_MARKS.widths):
        mark = PAGE_MARKS.cell(0, 2 * (number - 1))
        if np.percentile(page.cut(mark, 10, 10), 40) < 0.4:
            break
        number += 1
    return number
