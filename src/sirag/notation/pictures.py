"""Screenshots and phone photos, and the QR code of a sheet in them."""

from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter

from sirag.language import _
from sirag.notation.pixels import open_picture
from sirag.notation.sheet_code import MARK, NoCode

_WORKING_SIDE = 4200


def code_in(data: bytes) -> bytes:
    for attempt in _attempts(open_picture(data, _WORKING_SIDE).convert("L")):
        for binarizer in (zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram):
            for found in zxingcpp.read_barcodes(attempt, _QR, binarizer=binarizer):
                if found.bytes.startswith(MARK):
                    return bytes(found.bytes)
    raise NoCode(
        _("No code of a Sirag sheet can be read in this picture; take a sharper, closer one.")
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
