"""Pictures that are spelled out in a document's own text."""

import re
from binascii import a2b_base64
from collections.abc import Iterator

from sirag.door.refusals import damaged
from sirag.language import Unusable, _

LARGEST_ORNAMENT = 50_000
"""In bytes. A larger drawing may be a photo, which is how WordPad keeps one."""

_DATA_ADDRESS = re.compile(r"data:image/(?!svg)[\w.+-]{1,20};base64,([\w+/\s]++)", re.ASCII)
_RTF_PICTURE = re.compile(
    r"\\(pngblip|jpegblip|emfblip|wmetafile|dibitmap|macpict)\d*+"
    r"(?:\s*+(?:\\[a-z]++-?\d*+|\{[^{}]*+\})){0,30}+([0-9a-fA-F\s]*+)",
    re.ASCII,
)


def pictures_in_page(html: str) -> Iterator[bytes]:
    """A page that is saved as one file has them in `data:` addresses."""
    for written in dict.fromkeys(_DATA_ADDRESS.findall(html)):
        try:
            yield a2b_base64(f"{written}==")
        except ValueError:
            raise damaged() from None


def pictures_in_rtf(rtf: str) -> Iterator[bytes | Unusable]:
    # After each picture Word writes a drawing of it, for older programs.
    stand_in = "wmetafile" if r"\nonshppict" in rtf else ""
    for form, written in _RTF_PICTURE.findall(rtf):
        digits = "".join(written.split())
        if form in ("pngblip", "jpegblip"):
            yield bytes.fromhex(digits) if digits and not len(digits) % 2 else damaged()
        elif form != stand_in and len(digits) // 2 > LARGEST_ORNAMENT:
            yield a_drawing()


def a_drawing() -> Unusable:
    return Unusable(_("The document keeps this picture as a drawing; give the photo itself."))
