"""The kinds of value that a link's fields have. `notation/link_values.js` is the twin."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from string import ascii_letters, ascii_uppercase
from typing import TypeVar

from sirag.notation.formats.choices import POSITIONS, ChoiceReader, ChoiceWriter
from sirag.notation.links.contents import Absence
from sirag.rules import JOKER, Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.text import tidy

SOMEONE = (None, Player.A, Player.B)
_WORD_LENGTH = 15
_ABSENCE_LENGTHS = 366
_MOST_ITEMS = 200
_CHARACTERS = ascii_letters + " -.ăâîșțȘȚ"
_TILES = JOKER + ascii_uppercase
_CODE_POINTS = 0x110000
_FIRST_DAY, _DAYS = date(2020, 1, 1), 2**16
# A new kind goes at the end, in a new version.
_KINDS = "keep replay zero adjust admit as_played award extend close from_sheet resume undo"
_RULING_KINDS = [RulingKind(kind) for kind in _KINDS.split()]

_T = TypeVar("_T")


class Writer(ChoiceWriter):
    def among(self, options: Sequence[object], value: object) -> None:
        self.one_of(len(options), options.index(value))

    def flag(self, value: object) -> bool:
        self.one_of(2, bool(value))
        return bool(value)

    def count(self, number: int) -> None:
        """Three bits at a time, each with whether more follow."""
        self.one_of(8, number % 8)
        if self.flag(number // 8):
            self.count(number // 8)

    def signed(self, number: int) -> None:
        self.flag(number < 0)
        self.count(abs(number))

    def optional(self, options: int, number: int) -> None:
        """A large number that is often 0, which then takes one bit."""
        if self.flag(number):
            self.one_of(options, number)

    def day(self, day: date | None) -> None:
        self.flag(day)
        if day:
            self.one_of(_DAYS, (day - _FIRST_DAY).days)

    def word(self, word: str, letters: str = ascii_uppercase) -> None:
        self.one_of(_WORD_LENGTH + 1, len(word))
        for letter in word:
            self.among(letters, letter)

    def text(self, text: str, most: int) -> None:
        text = tidy(text)[:most].rstrip()
        self.one_of(most + 1, len(text))
        for character in text:
            self.one_of(len(_CHARACTERS) + 1, _CHARACTERS.find(character) + 1)
            if character not in _CHARACTERS:
                self.one_of(_CODE_POINTS, ord(character))

    def each(
        self, items: Sequence[_T], write: Callable[[_T], None], most: int = _MOST_ITEMS
    ) -> None:
        self.one_of(most + 1, len(items))
        for item in items:
            write(item)

    def ruling(self, ruling: Ruling) -> None:
        self.among(_RULING_KINDS, ruling.kind)
        self.among(SOMEONE, ruling.player)
        self.signed(ruling.number or 0)
        self.word(ruling.word)
        self.flag(ruling.scores)
        for score in ruling.scores or ():
            self.signed(score)

    def replacement(self, move: Move | None) -> None:
        """A correction's new move. With none, the turn is taken back."""
        self.flag(move)
        if move and self.flag(move.position):
            self.among(POSITIONS, move.position)
            self.word(move.word, ascii_letters)

    def drawn_instead(self, tiles: str | None) -> None:
        """In a game accepted as played: what a move took instead of the tiles that were due."""
        if self.flag(tiles is not None):
            self.word(tiles or "", _TILES)

    def absence(self, absence: Absence) -> None:
        self.one_of(_DAYS, (absence.first - _FIRST_DAY).days)
        self.one_of(_ABSENCE_LENGTHS, (absence.last - absence.first).days)


class Reader(ChoiceReader):
    def among(self, options: Sequence[_T]) -> _T:
        return options[self.one_of(len(options))]

    def flag(self) -> bool:
        return bool(self.one_of(2))

    def count(self) -> int:
        number = 0
        for shift in range(0, 33, 3):
            number += self.one_of(8) << shift
            if not self.flag():
                return number
        raise OverflowError

    def signed(self) -> int:
        return -self.count() if self.flag() else self.count()

    def optional(self, options: int) -> int:
        return self.one_of(options) if self.flag() else 0

    def day(self) -> date | None:
        return _FIRST_DAY + timedelta(self.one_of(_DAYS)) if self.flag() else None

    def word(self, letters: str = ascii_uppercase) -> str:
        return "".join(self.among(letters) for _letter in range(self.one_of(_WORD_LENGTH + 1)))

    def text(self, most: int) -> str:
        return tidy("".join(self._character() for _place in range(self.one_of(most + 1))))

    def _character(self) -> str:
        place = self.one_of(len(_CHARACTERS) + 1)
        return _CHARACTERS[place - 1] if place else chr(self.one_of(_CODE_POINTS))

    def each(self, read: Callable[[], _T], most: int = _MOST_ITEMS) -> tuple[_T, ...]:
        return tuple(read() for _item in range(self.one_of(most + 1)))

    def ruling(self) -> Ruling:
        ruling = Ruling(
            kind=self.among(_RULING_KINDS),
            player=self.among(SOMEONE),
            number=self.signed() or None,
            word=self.word(),
            scores=(self.signed(), self.signed()) if self.flag() else None,
        )
        if not ruling.is_complete:
            raise ValueError(ruling)
        return ruling

    def replacement(self) -> Move | None:
        if not self.flag():
            return None
        return Move(self.among(POSITIONS), self.word(ascii_letters)) if self.flag() else Move()

    def drawn_instead(self) -> str | None:
        return self.word(_TILES) if self.flag() else None

    def absence(self) -> Absence:
        first = _FIRST_DAY + timedelta(self.one_of(_DAYS))
        return Absence(first, first + timedelta(self.one_of(_ABSENCE_LENGTHS)))
