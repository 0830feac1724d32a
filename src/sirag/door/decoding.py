"""Bytes to text."""

import codecs
import re

from sirag.language import Unusable, _

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def encoding_of(data: bytes) -> str:
    """A byte order mark, if there is one, stays in the text decoded with this."""
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    head = data[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # A few damaged bytes don't make a UTF-8 file a Windows-1250 one.
        text = data.decode(errors="replace")
        damaged = text.count("\ufffd")
        if len(text) - len(text.encode("ascii", "ignore")) <= 2 * damaged:
            return "cp1250"
    return "utf-8"


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1250, with any line ends, as text with `\\n`."""
    text = data.decode(encoding_of(data), errors="replace").replace("\ufeff", "").rstrip("\0\x1a")
    if len(_CONTROL.findall(text[:4096])) > len(text[:4096]) // 100:
        raise Unusable(_("This is not a text file."))
    if not text.strip():
        raise Unusable(_("The file is empty."))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
