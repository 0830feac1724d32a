"""Screenshots and phone photos, and the QR code of a sheet in them."""

import io
from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from sirag.language import Unusable, _
from sirag.notation.sheet_code import MARK, NoCode

MOST_MEGAPIXELS = 64
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_WORKING_SIDE = 4200


def open_picture(data: bytes, longest_side: int) -> Image.Image:
    """Upright, on white, and no larger than asked."""
    try:
        picture = _opened(data)
        if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        picture.thumbnail((longest_side, longest_side), reducing_gap=1)
        picture = ImageOps.exif_transpose(picture)
        if picture.has_transparency_data:
            white = Image.new("RGBA", picture.size, "white")
            picture = Image.alpha_composite(white, picture.convert("RGBA"))
        return picture.convert("RGB")
    except Image.DecompressionBombError:
        raise Unusable(
            _("The picture is too large: the limit is %(limit)d megapixels.", limit=MOST_MEGAPIXELS)
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise Unusable(_("This picture can't be opened; send a JPEG, PNG or HEIC.")) from None


def _opened(data: bytes) -> Image.Image:
    # Our own limit comes first, so Pillow's warning about its higher one would only be noise.
    Image.MAX_IMAGE_PIXELS = None
    if data[4:8] != b"ftyp":
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    import pi_heif

    pi_heif.register_heif_opener()
    return Image.open(io.BytesIO(data), formats=("HEIF", "AVIF"))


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
