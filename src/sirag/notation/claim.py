"""What a message says, before anyone has checked it."""

from enum import IntEnum
from typing import NamedTuple

from sirag.rules.turn import PASS, Player

RESIGNATION = "Abandon"
NO_LINE = 0
"""The line of a claim that was typed into a table."""
BELOW_ALL = 10**9
"""The line of what follows every move, wherever those came from."""


class Certainty(IntEnum):
    """How sure it is, from the text alone, that a move was meant."""

    FAINT = 0
    """Parts of a move inside a sentence: `clasa 5B are 28 de elevi`."""
    LIKELY = 1
    """Written like a move, with other words around it. It is one if its sender can play it."""
    SURE = 2


class Tone(IntEnum):
    """What the words around a move make of it. The later ones are further from playing it."""

    PLAIN = 0
    """`H4 VENIT`, `am pus VENIT la H4`."""
    PASSING = 1
    """In the middle of a sentence that doesn't say what for: `mama zice H4 VENIT mereu`."""
    TENTATIVE = 2
    """`H4 VENIT?`, `cred că pun VENIT la H4`."""
    ASKED = 3
    """`pot să pun VENIT la H4?`"""
    SUPPOSED = 4
    """`puteam să pun VENIT la H4`, `nu pun VENIT la H4`."""
    QUOTED = 5
    """In the words that a message answers."""


class Letters(NamedTuple):
    """The letters for the next turn. What follows a move may be chatter, so there are readings."""

    readings: tuple[str, ...] = ()
    certainty: Certainty = Certainty.FAINT
    has_plus: bool = False
    are_only_drawn: bool = False
    """`iau ESO` leaves out the letters kept."""

    def in_full(self, kept: str) -> "Letters":
        if not self.are_only_drawn:
            return self
        return Letters((kept + self.readings[0], *self.readings), self.certainty, has_plus=True)


class Claim(NamedTuple):
    text: str
    """What it was read from."""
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
    resigner: Player | None = None
    """The claim is no move, but that this player gave up."""
    tone: Tone = Tone.PLAIN
    apologises: bool = False
    rest: str = ""
    """The words after it on its last line."""
    line: int = 1
    height: int = 1
    """How many lines it takes."""
    sender: str = ""
    is_glimpse: bool = False
    """Only a position and a word beside it have been read; `text` is their whole sentence."""
    others: "tuple[Claim | None, ...]" = ()
    """The other readings of what was written, the likeliest first. None is “no move”."""
    is_void: bool = False
    """The likeliest reading is “no move”, so the claim takes no turn: a row crossed out."""
    doubt: str = ""
    """A sentence on why there are several readings."""
    is_disputed: bool = False
    """Its readings are not guesses at one row: each is what one copy of the game has."""
    may_settle: bool = False
    """Later moves have not been asked yet which reading they go on from."""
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
        return not (self.text or self.move)

    @property
    def move(self) -> str:
        """The position and the word, as far as they were given."""
        if self.resigner:
            return f"{RESIGNATION}: {self.resigner}"
        return PASS if self.is_pass else f"{self.position} {self.word}".strip()

    @property
    def readings(self) -> "tuple[Claim | None, ...]":
        """All of them, the likeliest first."""
        return (None, self.alone, *self.others) if self.is_void else (self.alone, *self.others)

    @property
    def alone(self) -> "Claim":
        """Without its other readings."""
        return self._replace(
            others=(), is_void=False, doubt="", is_disputed=False, may_settle=False
        )

    @property
    def is_doubtful(self) -> bool:
        return self.is_void or bool(self.others)

    @property
    def is_whole(self) -> bool:
        return self.is_pass or bool(self.position and self.word)
