"""What a message says, before anyone has checked it."""

from enum import IntEnum
from typing import NamedTuple

from sirag.rules.turn import PASS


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
    others: "tuple[Claim | None, ...]" = ()
    """The other readings of what was written, the likeliest first. None is “no move”."""
    is_void: bool = False
    """The likeliest reading is “no move”, so the claim takes no turn: a row crossed out."""
    doubt: str = ""
    """A sentence on why there are several readings."""
    cut_out: bytes = b""
    """A small JPEG or PNG of the row that it was read from."""

    @classmethod
    def written(
        cls,
        position: str = "",
        word: str = "",
        score: int | None = None,
        letters: str = "",
        line: int = 1,
    ) -> "Claim":
        """The cells of a sheet's row. A pass is the word PAS with no position."""
        is_pass = not position and word.upper() == PASS
        tiles = Letters((letters.replace("+", ""),), Certainty.SURE, "+" in letters)
        cells = (position, word, "" if score is None else str(score), letters)
        return cls(
            " ".join(filter(None, cells)),
            is_pass=is_pass,
            position=position,
            word="" if is_pass else word,
            score=score,
            letters=tiles if letters else Letters(),
            line=line,
        )

    @property
    def is_blank(self) -> bool:
        """A row with nothing in it: its turn is missing."""
        return not (self.text or self.is_whole)

    @property
    def move(self) -> str:
        """The position and the word, as far as they were given."""
        return PASS if self.is_pass else f"{self.position} {self.word}".strip()

    @property
    def readings(self) -> "tuple[Claim | None, ...]":
        """All of them, the likeliest first."""
        plain = self._replace(others=(), is_void=False, doubt="")
        return (None, plain, *self.others) if self.is_void else (plain, *self.others)

    @property
    def is_whole(self) -> bool:
        return self.is_pass or bool(self.position and self.word)
