"""What the inbox is told of a picture."""

from typing import NamedTuple

from sirag.language import Unusable
from sirag.notation.source import Source


class Found(NamedTuple):
    """One sheet in it."""

    source: Source | None
    """With its string, and its rows as claims."""
    problem: Unusable | None
    """Why there is no source. `NoString` means that it can be read once its string is given."""
    picture: bytes
    """This sheet's part of the picture."""
    names: bytes = b""
    """A JPEG of where the players' names are written."""
    reference: int = 0
    """The game's number at the desk that printed the sheet."""
