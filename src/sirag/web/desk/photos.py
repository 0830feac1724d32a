"""A photo as it is stored. This runs in a helper process."""

import io

_LONGEST_SIDE = 2400


def bare_jpeg(picture: bytes) -> bytes:
    """Only the pixels are saved again, so the place and the phone's make are left behind."""
    from sirag.door.pictures.pixels import open_picture

    pixels, jpeg = open_picture(picture, _LONGEST_SIDE), io.BytesIO()
    pixels.info.clear()
    pixels.save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()
