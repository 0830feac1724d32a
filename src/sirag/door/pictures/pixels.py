"""Opens any picture within a bound on memory, which is checked from its header."""

import io
from collections.abc import Callable
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageSequence, JpegImagePlugin, TiffImagePlugin

from sirag.door.bounds import next_item
from sirag.door.kinds import is_tiff
from sirag.door.limits import MOST_PAGES
from sirag.door.refusals import damaged
from sirag.language import Unusable, _
from sirag.sizes import MEGABYTE

MOST_MEGAPIXELS = 210
_MOST_SIDE = 30_000
_MOST_BYTES = 235 * MEGABYTE
# What each decoder holds for a pixel, as `benchmarks/limits.py` measures it.
_BYTES_A_PIXEL = {"PNG": 5, "GIF": 6, "BMP": 8, "TIFF": 13, "WEBP": 17, "AVIF": 17, "HEIF": 4.7}
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_ROWS_AT_ONCE = 128
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError)
_KIND_OF_FRAME, _REDUCED = ExifTags.Base.NewSubfileType, 1
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class _Decoded(NamedTuple):
    size: tuple[int, int]
    rows: Callable[[int, int], Image.Image]
    """From the first row given, up to the second."""
    orientation: int = 1


def open_picture(data: bytes, longest_side: int, page: int | None = None) -> Image.Image:
    """Upright, on white, and no larger than asked. `page` is one of `pages_of(data)`."""
    next_item()
    if page is None and len(pages_of(data)) > 1:
        raise Unusable(_("This scan has several pages; here each must be a picture of its own."))
    try:
        decoded = _heic(data) if _is_heic(data) else _by_pillow(data, longest_side, page)
        picture, turn = _shrunk(decoded, longest_side), _TURNS.get(decoded.orientation)
    except _DAMAGE:
        raise Unusable(_("This picture can't be opened; send a JPEG, PNG or HEIC.")) from None
    del decoded
    return picture if turn is None else picture.transpose(turn)


def pages_of(data: bytes) -> list[int]:
    """A TIFF's frames, without its thumbnails, up to one past the limit."""
    if not is_tiff(data):
        return []
    try:
        frames = ImageSequence.Iterator(TiffImagePlugin.TiffImageFile(io.BytesIO(data)))
        pages = (one for one in frames if not one.getexif().get(_KIND_OF_FRAME, 0) & _REDUCED)
        return [one.tell() for one in islice(pages, MOST_PAGES + 1)]
    except _DAMAGE:
        raise damaged() from None


def _refuse_if_too_large(data: bytes, size: tuple[int, int], bytes_a_pixel: float) -> None:
    most = min(MOST_MEGAPIXELS * 1_000_000, (_MOST_BYTES - len(data)) / bytes_a_pixel)
    if size[0] * size[1] > most or max(size) > _MOST_SIDE:
        raise Unusable(
            _(
                "The picture is too large: the limit for its kind is %(limit)d megapixels.",
                limit=max(0, most // 1_000_000),
            )
        )


def _by_pillow(data: bytes, longest_side: int, page: int | None) -> _Decoded:
    # Our own limit comes first, so Pillow's warning about its higher one would only be noise.
    Image.MAX_IMAGE_PIXELS = None
    picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    if page:
        picture.seek(page)
    if isinstance(picture, JpegImagePlugin.JpegImageFile):
        size = picture.size
        # The decoder can halve the sides up to three times, for nothing.
        scale = min(1, 0.75 * longest_side / max(size))
        picture.draft(None, (ceil(size[0] * scale), ceil(size[1] * scale)))
        share = picture.width / size[0]
        _refuse_if_too_large(data, size, 4 * share**2 + _coefficient_bytes(picture))
    else:
        _refuse_if_too_large(data, picture.size, _BYTES_A_PIXEL[str(picture.format)])
    picture.load()
    return _Decoded(
        picture.size,
        lambda top, bottom: picture.crop((0, top, picture.width, bottom)),
        picture.getexif().get(ExifTags.Base.Orientation, 1),
    )


def _coefficient_bytes(jpeg: JpegImagePlugin.JpegImageFile) -> float:
    """For a pixel. A JPEG in several scans is held whole, at its full size, until the last one."""
    assert jpeg.fp
    # Pillow has stopped after the first scan's header, whose length tells its components.
    header_length = 6 + 2 * jpeg.layers
    jpeg.fp.seek(-header_length - 2, io.SEEK_CUR)
    is_one_scan = jpeg.fp.read(4) == b"\xff\xda" + header_length.to_bytes(2)
    if is_one_scan and not jpeg.info.get("progressive"):
        return 0
    samples = [across * down for _name, across, down, _table in jpeg.layer]
    return 2 * sum(samples) / max(1, *samples)


def _is_heic(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and b"avif" not in data[8:32]


def _heic(data: bytes) -> _Decoded:
    """The main image, already upright. Pillow's own copy of it would double the memory."""
    import pillow_heif

    file: Any = pillow_heif.open_heif(data, remove_stride=False)
    image = file[file.primary_index]
    is_plain = image.mode == "RGB" and image.info["bit_depth"] == 8 and image.info["chroma"] == 420
    _refuse_if_too_large(data, image.size, _BYTES_A_PIXEL["HEIF"] * (1 if is_plain else 4))
    pixels, stride = memoryview(image.data), image.stride

    def rows(top: int, bottom: int) -> Image.Image:
        part = bytes(pixels[top * stride : bottom * stride])
        return Image.frombytes(
            image.mode, (image.size[0], bottom - top), part, "raw", image.mode, stride
        )

    return _Decoded(image.size, rows)


def _shrunk(decoded: _Decoded, longest_side: int) -> Image.Image:
    """A band at a time, so that no second copy of a large picture is ever made."""
    width, height = decoded.size
    scale = min(1, longest_side / max(width, height))
    small = Image.new("RGB", (max(1, round(width * scale)), max(1, round(height * scale))))
    step = height / small.height
    at_once = ceil(_ROWS_AT_ONCE / step)
    for top in range(0, small.height, at_once):
        bottom = min(small.height, top + at_once)
        # The filter reads two steps beyond the band on each side.
        first, end = max(0, int((top - 2) * step)), min(height, ceil((bottom + 2) * step))
        box = (0, top * step - first, width, min(height, bottom * step) - first)
        band = _on_white(decoded.rows(first, end))
        small.paste(band.resize((small.width, bottom - top), box=box), (0, top))
    return small


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda value: value / 256)
    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture.convert("RGBA"))
    return picture.convert("RGB")
