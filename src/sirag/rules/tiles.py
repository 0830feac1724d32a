"""Tiles: their letters, values and counts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

JOKER = "?"
RACK_SIZE = 7
VOWELS = "AEIOU"

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


@dataclass(frozen=True)
class TileSet:
    tiles: str
    """Every tile of the set, once each."""
    values: Mapping[str, int] = field(hash=False)

    @classmethod
    def of(cls, counts_by_value: Mapping[int, Mapping[str, int]]) -> "TileSet":
        rows = [
            (tile, value, count)
            for value, counts in counts_by_value.items()
            for tile, count in counts.items()
        ]
        return cls(
            tiles="".join(tile * count for tile, _, count in rows),
            values=MappingProxyType({tile: value for tile, value, _ in rows}),
        )

    def __reduce__(self) -> tuple[object, ...]:
        """Games cross between processes, and a read-only mapping can't be pickled."""
        return TileSet, (self.tiles, dict(self.values))

    def value(self, letter: str) -> int:
        """A joker is worth nothing, on a rack (`?`) or on the board (lower case)."""
        return self.values.get(letter, 0)

    def worth(self, tiles: str) -> int:
        return sum(map(self.value, tiles))


# The federation's set. The boxed one sold in shops has other values (V 4, O 2).
FRSC = TileSet.of(
    {
        1: {"A": 11, "I": 10, "E": 9, "R": 7, "T": 7, "N": 6, "U": 6}
        | {"C": 5, "O": 5, "S": 5, "L": 4},
        2: {"D": 4, "P": 4},
        4: {"M": 3},
        8: {"F": 2, "V": 2},
        9: {"B": 2, "G": 2},
        10: {"H": 1, "J": 1, "X": 1, "Z": 1},
        0: {JOKER: 2},
    }
)


def tile_of(letter: str) -> str:
    """The tile that shows this letter on the board."""
    return JOKER if letter.islower() else letter


def without(tiles: str, used: str) -> str:
    """What is left of `tiles`, in order. Of equal tiles the earliest is used up first."""
    for tile in used:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def same_tiles(these: str, those: str) -> bool:
    return Counter(these) == Counter(those)


def plain(text: str) -> str:
    """The text without diacritics and invisible characters; letter case is kept."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKD", text)
    for character in set(_NOT_ASCII.findall(text)):
        if unicodedata.category(character) in ("Mn", "Cf"):
            text = text.replace(character, "")
    return text
