"""Finds the sheets in a picture: ours by their codes, and any other by what is on it."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sirag.door.pictures.codes import Code, find_code, find_codes, no_sheet
from sirag.door.pictures.likeness import may_show_a_sheet
from sirag.door.pictures.pixels import open_picture
from sirag.language import _
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.source import Container, Source
from sirag.pencil.alignment import Page
from sirag.pencil.flattening import flatten
from sirag.pencil.other_paper import OtherPaper, other_paper
from sirag.pencil.own_page import (
    corners_of,
    is_sure,
    page_by_board,
    page_by_code,
    straightened_code,
)
from sirag.pencil.paper import Bounds, sheets_apart
from sirag.pencil.rulings import Ways, ways_of
from sirag.referee import check
from sirag.rules import Game, TileString
from sirag.sheet.layout import PAGE, Box
from sirag.words import shelf

_LONGEST_SIDE = 3000
_SMALLEST_SIDE = 350
"""In pixels. No writing can be read on a smaller sheet."""
_MOST_SHEETS = 4
_FAINTEST_MARK = 8
_AROUND_THE_PAGE = Box(-8, -8, PAGE.width + 16, PAGE.height + 16)


class Printed(NamedTuple):
    """What a sheet's code holds."""

    source: Source
    game: Game
    reference: int = 0
    """The game's number at the desk that printed it."""

    @classmethod
    def blank(cls, string: TileString) -> "Printed":
        return cls(Source(Container.SHEET, string=string), Game.start(string))

    @property
    def next_line(self) -> int:
        return self.source.claims[-1].line + 1 if self.source.claims else 1

    @property
    def rows(self) -> int:
        return (len(self.game.turns) + 1) // 2


class Sighting(NamedTuple):
    printed: Printed | None
    page: Page | None
    """One of our own. It is not sought where the printed game is over."""
    other: OtherPaper | None = None
    """The page as it looks to a reader that doesn't know its design, where it has no code."""
    part: bytes = b""
    """A JPEG of this sheet alone, where the picture has several."""


def sightings_in(data: bytes) -> list[Sighting]:
    """There is at least one."""
    picture = open_picture(data, _LONGEST_SIDE)
    grey = picture.convert("L")
    _require_marks(grey)
    papers = sheets_apart(picture)
    codes = find_codes(grey, is_thorough=False)
    found = [_by_code(code, picture, papers) for code in codes]
    if codes or may_show_a_sheet(data):
        uncoded = [one for one in papers if not any(_meet(one, taken) for _own, taken in found)]
        seen = ((_with_no_code(picture.crop(one)), one) for one in uncoded[:_MOST_SHEETS])
        found += [(sighting, bounds) for sighting, bounds in seen if sighting]
    if not found:
        found = [_by_code(code, picture, papers) for code in find_codes(grey)]
    if not found:
        raise no_sheet()
    if len(found) == 1:
        return [found[0][0]]
    return [
        sighting._replace(part=_part(picture, bounds, [*codes[:at], *codes[at + 1 :]]))
        for at, (sighting, bounds) in enumerate(found)
    ]


def _require_marks(grey: Image.Image) -> None:
    small = grey.reduce(max(1, max(grey.size) // 700))
    around = np.asarray(small.filter(ImageFilter.BoxBlur(4)), int)
    if (around - np.asarray(small)).max() < _FAINTEST_MARK:
        raise NoCode(_("This picture is blank."))


def _by_code(code: Code, picture: Image.Image, papers: Sequence[Bounds]) -> tuple[Sighting, Bounds]:
    printed, (x, y) = _printed(code), np.mean(code.corners, axis=0)
    whole = 0, 0, *picture.size
    paper = next((one for one in papers if _meet(one, (x, y, x + 1, y + 1))), whole)
    if not printed.game.next:
        return Sighting(printed, None), paper
    page = page_by_code(code, printed.rows)
    if page and is_sure(page):
        return Sighting(printed, page), _bounds_of(page)
    by_board = page_by_board(_flattened(picture.crop(paper)), printed.rows)
    return Sighting(printed, by_board or page), paper


def _bounds_of(page: Page) -> Bounds:
    corners = page.warp(corners_of(_AROUND_THE_PAGE)).clip(0, page.photo.size).astype(int)
    (left, top), (right, bottom) = corners.min(0).tolist(), corners.max(0).tolist()
    return left, top, right, bottom


def _with_no_code(paper: Image.Image) -> Sighting | None:
    if not (ways := _flattened(paper)):
        return None
    page = page_by_board(ways, 0)
    if page and (code := find_code(straightened_code(page)) or find_code(paper.convert("L"))):
        return Sighting(_printed(code), page)
    other = other_paper(ways)
    # A sheet of ours that is crumpled or cut off may still show its code.
    if other and not page and (code := find_code(other.flat.grey(), is_thorough=False)):
        printed = _printed(code)
        return Sighting(printed, page_by_code(code, printed.rows))
    return Sighting(None, page, other) if page or other else None


def _flattened(paper: Image.Image) -> Ways:
    return ways_of(flatten(paper)) if min(paper.size) >= _SMALLEST_SIDE else []


def _printed(code: Code) -> Printed:
    source = code.read()
    return Printed(source, check(source, words=shelf.built_in()).record.game, code.reference)


def _meet(one: Bounds, other: Bounds) -> bool:
    """Whether the middle of either is within the other."""
    return any(
        all(outer[at] <= (inner[at] + inner[at + 2]) / 2 <= outer[at + 2] for at in (0, 1))
        for inner, outer in ((one, other), (other, one))
    )


def _part(picture: Image.Image, bounds: Bounds, other_codes: Sequence[Code]) -> bytes:
    alone, jpeg = picture.copy(), io.BytesIO()
    for code in other_codes:
        ImageDraw.Draw(alone).polygon(code.corners, "white")
    alone.crop(bounds).save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue()
