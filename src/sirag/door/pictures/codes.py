"""Screenshots and phone photos, and the QR code of a sheet in them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import dist
from typing import NamedTuple

import zxingcpp
from PIL import Image, ImageFilter

from sirag.door.pictures.pixels import open_picture
from sirag.language import _
from sirag.notation.formats.sheet_code import MARK, NoCode, read_code
from sirag.notation.formats.typed_turns import source_of
from sirag.notation.links import has_link, read_link
from sirag.notation.source import Container, Source

_WORKING_SIDE = 4200
_SAME_SPOT = 20


class Code(NamedTuple):
    content: bytes
    corners: list[tuple[float, float]]
    """In the picture, clockwise from the code's own top left."""
    picture: Image.Image
    """It may hold the code's supplements too."""

    @property
    def reference(self) -> int:
        """The game's number at the desk that printed the sheet, or 0."""
        text = self.content.decode("latin-1")
        return 0 if self.content.startswith(MARK) else read_link(text).reference

    def read(self) -> Source:
        if self.content.startswith(MARK):
            others = (
                bytes(one.bytes) for seen in _attempts(self.picture) for one in _codes_in(seen)
            )
            return read_code(self.content, others)
        record = read_link(self.content.decode("latin-1")).record
        lost = _("A picture of this sheet doesn't give the reasons of the rulings; its PDF does.")
        return replace(source_of(record, Container.SHEET), remarks=[lost] if record.rulings else [])


def find_code(grey: Image.Image, is_thorough: bool = True) -> Code | None:
    return next(iter(find_codes(grey, is_thorough)), None)


def find_codes(grey: Image.Image, is_thorough: bool = True) -> list[Code]:
    """One for each sheet that the first successful attempt shows."""
    for attempt in islice(_attempts(grey), None if is_thorough else 2):
        codes: list[Code] = []
        for found in _codes_in(attempt):
            code = Code(bytes(found.bytes), _corners(found, grey.width / attempt.width), grey)
            is_new = all(dist(code.corners[0], one.corners[0]) > _SAME_SPOT for one in codes)
            if is_new and (found.bytes.startswith(MARK) or has_link(found.text)):
                codes.append(code)
        if codes:
            return sorted(codes, key=lambda code: sum(code.corners[0]))
    return []


def _corners(found: zxingcpp.Barcode, scale: float) -> list[tuple[float, float]]:
    at = found.position
    return [
        (c.x * scale, c.y * scale)
        for c in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
    ]


def code_at_a_glance(page: Image.Image) -> bytes:
    """What a sheet's code holds on a page that was drawn, and so is sharp. Empty if it has none."""
    found = zxingcpp.read_barcodes(page, _QR)
    return next(
        (one.bytes for one in found if one.bytes.startswith(MARK) or has_link(one.text)), b""
    )


def _codes_in(picture: Image.Image) -> Iterator[zxingcpp.Barcode]:
    """One code may come twice."""
    for binarizer in (zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram):
        yield from zxingcpp.read_barcodes(picture, _QR, binarizer=binarizer)


def code_in(data: bytes) -> Code:
    if code := find_code(open_picture(data, _WORKING_SIDE).convert("L")):
        return code
    raise no_sheet()


def no_sheet() -> NoCode:
    return NoCode(
        _(
            "I can find neither written moves nor a Sirag sheet's code in this picture. "
            "If it shows a game, take a sharper, closer photo of the whole page."
        )
    )


_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


def _attempts(picture: Image.Image) -> Iterator[Image.Image]:
    """A small, blurred code often reads once it is enlarged and its edges are sharpened."""
    yield picture
    for scale in (2, 3, 1.5, 1, 0.6):
        if min(picture.size) * scale >= 1 and max(picture.size) * scale <= _WORKING_SIDE:
            size = round(picture.width * scale), round(picture.height * scale)
            scaled = picture.resize(size, Image.Resampling.BICUBIC)
            yield scaled.filter(ImageFilter.UnsharpMask(1.5 * max(scale, 1), 150, 0))
            yield scaled
