"""A scan's pages, each as a picture of its own."""

import io
from collections.abc import Iterator

from PIL import Image

from sirag.door.items import Picture, Place, Problem
from sirag.door.limits import MOST_PAGES
from sirag.door.pictures.pixels import open_picture, pages_of
from sirag.language import Unusable, _

LONGEST_SIDE = 2400
_FAINTEST_MARK = 16
"""Of 255."""


def pictures_in_tiff(data: bytes, place: Place) -> Iterator[Picture | Problem]:
    if len(pages := pages_of(data)) < 2:
        yield Picture(place, data)
        return
    if len(pages) > MOST_PAGES:
        raise Unusable(_("A scan may have at most %(most)d pages.", most=MOST_PAGES))
    are_all_blank = True
    for number, page in enumerate(pages, start=1):
        inner = place.inside(_("page %(page)d", page=number))
        try:
            if is_blank(picture := open_picture(data, LONGEST_SIDE, page)):
                continue
            item: Picture | Problem = Picture(inner, as_jpeg(picture))
        except Unusable as refusal:
            item = Problem.of(refusal, inner)
        are_all_blank = False
        yield item
    if are_all_blank:
        raise Unusable(_("This picture is blank."))


def is_blank(picture: Image.Image) -> bool:
    shades = [shade for shade, count in enumerate(picture.convert("L").histogram()) if count]
    return shades[-1] - shades[0] < _FAINTEST_MARK


def as_jpeg(picture: Image.Image) -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=92)
    return saved.getvalue()
