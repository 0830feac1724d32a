"""Whether a picture is worth searching for a sheet, which takes seconds where there is none."""

from sirag.door.items import Picture
from sirag.door.pictures.codes import code_at_a_glance
from sirag.door.pictures.pixels import open_picture
from sirag.language import Unusable, _

LEAST_PIXELS = 200_000
"""A smaller picture is a logo or a sticker."""
_THUMBNAIL, _GLANCE = 200, 2000
_PALE = 90
"""Of 255. Paper under a yellow lamp is still below it."""


def may_show_a_sheet(data: bytes) -> bool:
    saturations = open_picture(data, _THUMBNAIL).convert("HSV").histogram()[256:512]
    return sum(saturations[:_PALE]) > sum(saturations) / 3


def is_decoration(picture: Picture) -> bool:
    """A logo inside a file, or one of a chat's photos that shows neither paper nor a code."""
    if not picture.place.names:
        return False
    pixels = open_picture(picture.data, _GLANCE)
    if pixels.width * pixels.height < LEAST_PIXELS:
        return True
    return picture.place.is_aside and not (
        may_show_a_sheet(picture.data) or code_at_a_glance(pixels)
    )


def no_paper() -> Unusable:
    return Unusable(_("This picture doesn't seem to show a sheet. Was another one meant?"))
