"""Finds the page in a photo, and which page of which design it is."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from sirag.door.pictures.codes import Code, find_code
from sirag.door.pictures.pixels import open_picture
from sirag.notation.source import Source
from sirag.pencil.alignment import Page, align
from sirag.pencil.photo import Photo
from sirag.pencil.premiums import board_anchors
from sirag.pencil.warp import Anchor, Warp
from sirag.referee import check
from sirag.rules import Game
from sirag.sheet.layout import CODE, CURRENT, PAGE, PAGE_MARKS, Box, first_layout
from sirag.words import shelf

_LONGEST_SIDE = 3000
_CORNER_ERROR = 0.35
_SURELY_FOUND, _FOUND = 0.88, 0.6
_COARSEST = 1.5
"""Pixels a millimetre, below which there are no lines to find."""


class Printed(NamedTuple):
    """What a sheet's code holds."""

    source: Source
    game: Game

    @property
    def next_line(self) -> int:
        return self.source.claims[-1].line + 1 if self.source.claims else 1


class Sighting(NamedTuple):
    printed: Printed | None
    page: Page | None
    """It is not sought where the printed game is over."""


def sight(data: bytes) -> Sighting:
    grey = open_picture(data, _LONGEST_SIDE).convert("L")
    code = find_code(grey)
    printed = _printed(code.read()) if code else None
    if printed and not printed.game.next:
        return Sighting(printed, None)
    rows = (len(printed.game.turns) + 1) // 2 if printed else 0
    page = _page(grey, _anchors(grey, code), rows)
    if page and not code and (code := find_code(_straightened_code(page))):
        printed = _printed(code.read())
    return Sighting(printed, page)


def _printed(source: Source) -> Printed:
    return Printed(source, check(source, words=shelf.built_in()).record.game)


def _anchors(grey: Image.Image, code: Code | None) -> Iterator[Anchor]:
    """The board is slow to find, so it is sought only if a fit from the code is poor."""
    if not code:
        yield from board_anchors(grey) if max(grey.size) >= _COARSEST * PAGE.width else ()
        return
    corners = np.array([(x, y) for x in (CODE.left, CODE.right) for y in (CODE.top, CODE.bottom)])
    by_code = Anchor(corners[[0, 2, 3, 1]], np.array(code.corners), _CORNER_ERROR)
    yield by_code

    def miss(anchor: Anchor) -> float:
        return float(np.linalg.norm(Warp(anchor)(by_code.on_page) - by_code.in_photo))

    yield from sorted(board_anchors(grey), key=miss)[:1]


def _page(grey: Image.Image, anchors: Iterable[Anchor], printed_rows: int) -> Page | None:
    best: Page | None = None
    for anchor in anchors:
        if (pixels_per_mm := Warp(anchor).pixels_per_mm) < _COARSEST:
            continue
        photo = best.photo if best else Photo(grey, pixels_per_mm)
        for layout in (CURRENT, first_layout(printed_rows)):
            page = align(photo, layout, Warp(anchor))
            best = max(best or page, page, key=_agreement)
            if _agreement(best) > _SURELY_FOUND:
                return best
    return best if best and _agreement(best) > _FOUND else None


def _agreement(page: Page) -> float:
    """The share of the table's lines that were found, of those that are inside the photo."""
    xs, ys = page.layout.turns.xs, page.layout.turns.ys
    in_table = np.all((page.pieces >= (xs[0], ys[0])) & (page.pieces <= (xs[-1], ys[-1])), axis=1)
    inside = in_table & page.photo.holds(page.warp(page.pieces))
    return float(page.found[inside].sum() / max(inside.sum(), in_table.sum() / 3))


def _straightened_code(page: Page) -> Image.Image:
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
