"""The pages of a scan, or of photos that a phone has put into a PDF."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sirag.language import Unusable, _

MOST_PAGES = 300
# An A4 page at 600 dots an inch. A JPEG is handed on as it is, and has the limit of photos.
_MOST_PIXELS = 36_000_000
_LEAST_PIXELS = 200_000
_DEEPEST = 3


def pictures_in(path: Path) -> Iterator[tuple[int, bytes | Unusable]]:
    """The largest picture of each page that has one, with the page's number."""
    from pypdf import PdfReader

    with path.open("rb") as opened:
        try:
            reader = PdfReader(opened)
            count = len(reader.pages)
        # pypdf lets errors of every kind out of a damaged file.
        except Exception:
            raise Unusable(_("This PDF is damaged, or has a password.")) from None
        if count > MOST_PAGES:
            raise Unusable(_("A PDF may have at most %(most)d pages.", most=MOST_PAGES))
        for at in range(count):
            try:
                if picture := _largest(reader.pages[at]):
                    yield at + 1, picture
            except Exception:
                yield at + 1, Unusable(_("This page can't be opened; scan it as a JPEG."))
            # The reader would keep every page's picture.
            reader.resolved_objects.clear()


def _largest(page: Any) -> bytes | None:
    image = max(_images(page, depth=0), key=_pixels, default=None)
    if image is None or _pixels(image) < _LEAST_PIXELS:
        return None
    if "/DCTDecode" in str(image.get("/Filter") and image["/Filter"]):
        return bytes(image.get_data())
    if _pixels(image) > _MOST_PIXELS:
        raise ValueError
    png = io.BytesIO()
    image.decode_as_image().convert("L").save(png, "PNG", compress_level=1)
    return png.getvalue()


def _images(holder: Any, depth: int) -> Iterator[Any]:
    if "/Resources" not in holder or "/XObject" not in holder["/Resources"] or depth > _DEEPEST:
        return
    for reference in list(holder["/Resources"]["/XObject"].values())[:50]:
        inner = reference.get_object()
        yield from [inner] if inner.get("/Subtype") == "/Image" else _images(inner, depth + 1)


def _pixels(image: Any) -> int:
    return int(image["/Width"]) * int(image["/Height"])
