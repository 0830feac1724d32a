"""Premium squares, and the one scorer."""

from dataclasses import dataclass
from typing import NamedTuple

from sirag.rules.board import Placement, Word
from sirag.rules.position import SQUARES
from sirag.rules.tiles import RACK_SIZE, TileSet

SEVEN_TILE_BONUS = 50


class Premium(NamedTuple):
    letter: int = 1
    word: int = 1


_LEGEND = {
    ".": Premium(),
    "d": Premium(letter=2),
    "t": Premium(letter=3),
    "D": Premium(word=2),
    "T": Premium(word=3),
}
_LAYOUT = """
    T . . d . . . T . . . d . . T
    . D . . . t . . . t . . . D .
    . . D . . . d . d . . . D . .
    d . . D . . . d . . . D . . d
    . . . . D . . . . . D . . . .
    . t . . . t . . . t . . . t .
    . . d . . . d . d . . . d . .
    T . . d . . . D . . . d . . T
    . . d . . . d . d . . . d . .
    . t . . . t . . . t . . . t .
    . . . . D . . . . . D . . . .
    d . . D . . . d . . . D . . d
    . . D . . . d . d . . . D . .
    . D . . . t . . . t . . . D .
    T . . d . . . T . . . d . . T
"""
PREMIUMS = {square: _LEGEND[mark] for square, mark in zip(SQUARES, _LAYOUT.split(), strict=True)}


class WordScore(NamedTuple):
    word: str
    values: tuple[int, ...]
    """What each letter counts, its premium included."""
    multiplier: int

    @property
    def points(self) -> int:
        return sum(self.values) * self.multiplier


@dataclass(frozen=True)
class Score:
    words: tuple[WordScore, ...] = ()
    bonus: int = 0

    @classmethod
    def of(cls, placement: Placement, tile_set: TileSet) -> "Score":
        return cls(
            words=tuple(_score_word(word, placement, tile_set) for word in placement.words),
            bonus=SEVEN_TILE_BONUS if len(placement.new) == RACK_SIZE else 0,
        )

    @property
    def points(self) -> int:
        return sum(word.points for word in self.words) + self.bonus


def _score_word(word: Word, placement: Placement, tile_set: TileSet) -> WordScore:
    values, multiplier = [], 1
    for square, letter in zip(word.position.squares(len(word.letters)), word.letters, strict=True):
        premium = PREMIUMS[square] if square in placement.new else _LEGEND["."]
        values.append(tile_set.value(letter) * premium.letter)
        multiplier *= premium.word
    return WordScore(word.letters, tuple(values), multiplier)
