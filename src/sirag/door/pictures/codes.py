"""Screenshots and phone photos, and the QR code of a sheet in them."""

from collections.abc import Iterator
from dataclasses import replace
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


class Code(NamedTuple):
    content: bytes
    corners: list[tuple[float, float]]
    """In the picture, clockwise from the code's own top left."""
    picture: Image.Image
    """It may hold the code's supplements too."""

    def read(self) -> Source:
        if self.content.startswith(MARK):
            others = (bytes(found.bytes) for found, _scale in _codes(self.picture))
            return read_code(self.content, others)
        record = read_link(self.content.decode("latin-1")).record
        lost = _("A picture of this sheet doesn't give the reasons of the rulings; its PDF does.")
        return replace(source_of(record, Container.SHEET), remarks=[lost] if record.rulings else [])


def find_code(grey: Image.Image) -> Code | None:
    for found, scale in _codes(grey):
        if found.bytes.startswith(MARK) or has_link(found.text):
            at = found.position
            corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
            return Code(bytes(found.bytes), [(c.x * scale, c.y * scale) for c in corners], grey)
    return None


def code_at_a_glance(page: Image.Image) -> bytes:
    """What a sheet's code holds on a page that was drawn, and so is sharp. Empty if it has none."""
    found = zxingcpp.read_barcodes(page, _QR)
    return next(
        (one.bytes for one in found if one.bytes.startswith(MARK) or has_link(one.text)), b""
    )


def _codes(grey: Image.Image) -> Iterator[tuple[zxingcpp.Barcode, float]]:
    """Each with the scale of its position. One code may come several times."""
    for attempt in _attempts(grey):
        for binarizer in (zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram):
            for found in zxingcpp.read_barcodes(attempt, _QR, binarizer=binarizer):
                yield found, grey.width / attempt.width


def code_in(data: bytes) -> Code:
    if code := find_code(open_picture(data, _WORKING_SIDE).convert("L")):
        return code
    raise no_sheet()


def no_sheet() -> NoCode:
    return NoCode(
        _(
            "I can't find a Sirag sheet's code in this picture. Other forms and notebooks can't "
            "be read: their moves must be typed. A Sirag sheet needs a sharper, closer photo."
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
