"""What a message says, before anyone has checked it."""

from enum import IntEnum
from typing import NamedTuple


class Certainty(IntEnum):
    """How sure it is, from the text alone, that a move was meant."""

    FAINT = 0
    """Parts of a move inside a sentence: `clasa 5B are 28 de elevi`."""
    LIKELY = 1
    """Written like a move, with other words around it. It is one if its sender can play it."""
    SURE = 2


class Letters(NamedTuple):
    """The letters for the next turn. What follows a move may be chatter, so there are readings."""

    readings: tuple[str, ...] = ()
    certainty: Certainty = Certainty.FAINT
    has_plus: bool = False


class Claim(NamedTuple):
    text: str
    certainty: Certainty = Certainty.SURE
    number: int | None = None
    is_pass: bool = False
    position: str = ""
    word: str = ""
    """In the case it was typed in. A `?` is a joker's mark that names no letter."""
    marked: frozenset[int] = frozenset()
    """Places in the word that carry a mark: brackets or a zero."""
    named_jokers: str = ""
    score: int | None = None
    is_sum: bool = False
    """`25+40=65` may add up the move's words, or add the move to the total."""
    letters: Letters = Letters()
    apologises: bool = False
    line: int = 1
    sender: str = ""
    is_glimpse: bool = False
    """Only a position and a word beside it have been read; `text` is their whole sentence."""

    @property
    def is_whole(self) -> bool:
        return self.is_pass or bool(self.position and self.word)
