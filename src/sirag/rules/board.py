"""The board, and where a word may stand on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sirag.rules import errors
from sirag.rules.position import CENTRE, SIZE, Position, Square
from sirag.rules.tiles import tile_of

EMPTY = "."


class Word(NamedTuple):
    position: Position
    letters: str


@dataclass(frozen=True)
class Placement:
    """A word that fits the board. In every word a joker is lower case."""

    words: tuple[Word, ...]
    """The word that was named, then each one formed across it."""
    new: Mapping[Square, str]
    """The letters put down."""

    @property
    def position(self) -> Position:
        return self.words[0].position

    @property
    def word(self) -> str:
        return self.words[0].letters

    @property
    def tiles(self) -> str:
        """What it takes from the rack."""
        return "".join(map(tile_of, self.new.values()))

    def __hash__(self) -> int:
        return hash(self.words)


@dataclass(frozen=True)
class Board:
    squares: str = EMPTY * SIZE * SIZE
    """Row by row: `.` is empty, and a joker is lower case."""

    def __getitem__(self, square: tuple[int, int]) -> str:
        """The letter there, or "" for an empty square and for one off the board."""
        row, column = square
        if 0 <= row < SIZE and 0 <= column < SIZE:
            return self.squares[row * SIZE + column].strip(EMPTY)
        return ""

    @property
    def is_empty(self) -> bool:
        return not self.squares.strip(EMPTY)

    def with_letters(self, letters: Mapping[Square, str]) -> "Board":
        squares = self.squares
        for (row, column), letter in letters.items():
            at = row * SIZE + column
            squares = squares[:at] + letter + squares[at + 1 :]
        return Board(squares)

    def fit(self, position: Position, word: str) -> Placement:
        """Check a whole word, letters already on the board included, against this board."""
        new = self._new_letters(position, word)
        after = self.with_letters(new)
        whole = after.word_through(position.square, position.across)
        if len(whole.letters) > len(word):
            raise errors.WordContinues(*whole)
        if len(word) < 2:
            raise errors.TooShort(word)
        if not new:
            raise errors.NothingPlaced
        crossed = [square for square in new if self._has_beside(square, not position.across)]
        words = (whole, *(after.word_through(square, not position.across) for square in crossed))
        if self.is_empty:
            if CENTRE not in new:
                raise errors.MissesCentre(position, word)
        elif len(new) == len(word) and len(words) == 1:
            raise errors.NotConnected(position, word)
        return Placement(words, new)

    def spell(self, letters: Mapping[Square, str]) -> Word:
        """The position and whole word that loose letters make when put on their squares."""
        if not letters:
            raise errors.NothingPlaced
        for square, letter in letters.items():
            if self[square]:
                raise errors.Clash(square, letter, self[square])
        first, last = min(letters), max(letters)
        after = self.with_letters(letters)
        if first == last:
            both_ways = (after.word_through(first, across) for across in (True, False))
            return max(both_ways, key=lambda word: len(word.letters))
        across = first.row == last.row
        if not across and any(square.column != first.column for square in letters):
            raise errors.NotInLine
        word = after.word_through(first, across)
        end = word.position.square.step(across, len(word.letters))
        if end <= last:
            raise errors.Gap(end)
        return word

    def word_through(self, square: Square, across: bool) -> Word:
        """The unbroken run of letters that covers a square which is not empty."""
        row, column = square
        line = self.squares[row * SIZE :][:SIZE] if across else self.squares[column::SIZE]
        at = column if across else row
        start = line.rfind(EMPTY, 0, at) + 1
        letters = line[start:].partition(EMPTY)[0]
        return Word(Position(square.step(across, start - at), across), letters)

    def _has_beside(self, square: Square, across: bool) -> bool:
        row, column = square
        if across:
            return bool(self[row, column - 1] or self[row, column + 1])
        return bool(self[row - 1, column] or self[row + 1, column])

    def _new_letters(self, position: Position, word: str) -> dict[Square, str]:
        if not (word.isascii() and word.isalpha()):
            raise errors.BadWord(word)
        if not position.square.step(position.across, len(word) - 1).on_board:
            raise errors.OffBoard(position, word)
        new = {}
        for square, letter in zip(position.squares(len(word)), word, strict=True):
            holds = self[square]
            if not holds:
                new[square] = letter
            elif holds.upper() != letter.upper():
                raise errors.Clash(square, letter, holds)
        return new
