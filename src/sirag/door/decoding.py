"""Bytes to text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from sirag.door.refusals import Unrelated
from sirag.language import Unusable, _

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decoded(data: bytes) -> CharsetMatch:
    """UTF-16 by its mark, UTF-8, or else Windows-1250."""
    # Its statistics take the invisible marks of a WhatsApp chat for a wrong decoding, and would
    # turn sound UTF-8 into Windows-1250. With one byte to weigh, an encoding only has to fit.
    match = from_bytes(
        data,
        cp_isolation=["utf_16", "utf_8", "cp1250"],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise _not_text()
    return match


def decode(data: bytes) -> str:
    return as_lines(str(decoded(data)))


def as_lines(text: str) -> str:
    """With `\\n` for any line end. What is empty, or no writing, is refused."""
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if len(_CONTROL.findall(text[:4096])) > len(text[:4096]) // 100:
        raise _not_text()
    if not text.strip():
        raise Unusable(_("The file is empty."))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _not_text() -> Unrelated:
    return Unrelated(_("This is not a text file, or it is damaged; save it again as UTF-8."))
