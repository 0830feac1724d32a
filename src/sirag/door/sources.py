"""The one door for whatever holds a game: a file, a chat, a letter, or one of our sheets."""

from collections.abc import Callable

from sirag.door.archives import is_zip
from sirag.door.choosing import chosen
from sirag.door.decoding import encoding_of
from sirag.door.kinds import is_picture
from sirag.door.limits import MOST_TEXT_MEGABYTES
from sirag.door.mail.letters import is_mail
from sirag.door.opening import Opening
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.source import Source
from sirag.sizes import refuse_above

__all__ = ["MOST_TEXT_MEGABYTES", "NoCode", "Source", "is_picture", "is_plain_text", "read_source"]


def read_source(
    given: bytes | str, read_picture: Callable[[bytes], Source] | None = None
) -> Source:
    """A file's bytes, or what was pasted.

    Without `read_picture`, only the printed code of a sheet is read, and none of its handwriting.
    """
    if isinstance(given, str):
        refuse_above(MOST_TEXT_MEGABYTES, len(given))
        given = given.encode(errors="replace")
    return chosen(Opening(read_picture).read(given))


def is_plain_text(data: bytes) -> bool:
    """Whether a line could be added at its end without harm."""
    start = data[:200].decode(encoding_of(data[:200]), "replace").lstrip("\ufeff \t\r\n")
    is_marked_up = start.startswith(("%PDF", "{", "<"))
    return not (is_marked_up or is_zip(data) or is_picture(data) or is_mail(data))
