"""The one door for whatever holds a game: a file, a chat, a letter, or one of our sheets."""

from sirag.documents.kinds import is_picture
from sirag.files import refuse_above
from sirag.notation.containers.choosing import chosen
from sirag.notation.containers.opening import MOST_TEXT_MEGABYTES, Opening
from sirag.notation.containers.source import Source
from sirag.notation.sheet_code import NoCode

__all__ = ["MOST_TEXT_MEGABYTES", "NoCode", "Source", "is_picture", "read_source"]


def read_source(given: bytes | str) -> Source:
    """A file's bytes, or what was pasted."""
    if isinstance(given, str):
        refuse_above(MOST_TEXT_MEGABYTES, len(given))
        given = given.encode(errors="replace")
    return chosen(Opening().read(given))
