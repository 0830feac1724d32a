"""Pictures that are spelled out in a document's own text."""

import re
from binascii import a2b_base64, a2b_hex
from collections.abc import Iterator

from sirag.door.refusals import damaged
from sirag.language import Unusable, _

LARGEST_ORNAMENT = 50_000
"""In bytes. A larger drawing may be a photo, which is how WordPad keeps one."""

_DATA_ADDRESS = re.compile(r"data:image/(?!svg)[\w.+-]{1,20};base64,([\w+/\s]++)", re.ASCII)
_RTF_PICTURE = re.compile(
    rb"\\(pngblip|jpegblip|emfblip|wmetafile|dibitmap|macpict)\d*+"
    rb"(?:\s*+(?:\\[a-z]++-?\d*+|\{[^{}]*+\})){0,30}+([0-9a-fA-F \t\r\n]*+)"
)


def pictures_in_page(html: str) -> Iterator[bytes]:
    """A page that is saved as one file has them in `data:` addresses."""
    for written in dict.fromkeys(_DATA_ADDRESS.findall(html)):
        try:
            yield a2b_base64(f"{written}==")
        except ValueError:
            raise damaged() from None


def pictures_in_rtf(rtf: bytes) -> Iterator[bytes | Unusable]:
    # After each picture Word writes a drawing of it, for older programs.
    stand_in = b"wmetafile" if rb"\nonshppict" in rtf else b""
    for found in _RTF_PICTURE.finditer(rtf):
        if found[1] in (b"pngblip", b"jpegblip"):
            digits = found[2].translate(None, b" \t\r\n")
            yield a2b_hex(digits) if digits and not len(digits) % 2 else damaged()
        elif found[1] != stand_in and (found.end(2) - found.start(2)) // 2 > LARGEST_ORNAMENT:
            yield a_drawing()


def rtf_without_pictures(rtf: bytes) -> bytes:
    """One photo is larger than any text may be."""
    return _RTF_PICTURE.sub(b"", rtf)


def a_drawing() -> Unusable:
    return Unusable(_("The document keeps this picture as a drawing; give the photo itself."))
