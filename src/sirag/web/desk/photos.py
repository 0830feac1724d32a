"""A photo or a logo as it is stored. This runs in a helper process."""

import io

_LONGEST_SIDE = 2400
# 300 dots an inch, at the 4 cm that a logo has on a diploma.
_LOGO_SIDE = 480


def bare_jpeg(picture: bytes, longest_side: int = _LONGEST_SIDE, quality: int = 82) -> bytes:
    """Only the pixels are saved again, so the place and the phone's make are left behind."""
    from sirag.door.pictures.pixels import open_picture

    pixels, jpeg = open_picture(picture, longest_side), io.BytesIO()
    pixels.info.clear()
    pixels.save(jpeg, "JPEG", quality=quality)
    return jpeg.getvalue()


def bare_logo(picture: bytes) -> bytes:
    return bare_jpeg(picture, _LOGO_SIDE, quality=92)
