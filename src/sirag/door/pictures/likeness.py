"""Whether a picture is worth searching for a sheet, which takes seconds where there is none."""

from sirag.door.pictures.pixels import open_picture
from sirag.language import Unusable, _

LEAST_PIXELS = 200_000
"""A smaller picture is a logo or a sticker."""
_GLANCE = 700
_PALE = 90
"""Of 255. Paper under a yellow lamp is still below it."""


def may_show_a_sheet(data: bytes) -> bool:
    picture = open_picture(data, _GLANCE)
    is_small = (
        max(picture.size) < _GLANCE * 3 // 4 and picture.width * picture.height < LEAST_PIXELS
    )
    saturations = picture.convert("HSV").histogram()[256:512]
    return not is_small and sum(saturations[:_PALE]) > sum(saturations) / 3


def no_paper() -> Unusable:
    return Unusable(_("This picture doesn't seem to show a sheet. Was another one meant?"))
