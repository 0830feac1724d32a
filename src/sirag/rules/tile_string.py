"""The string: all the tiles, in the order that the arbiter fixed."""

import random
import re
from dataclasses import dataclass

from sirag.rules.errors import BadString
from sirag.rules.tiles import FRSC, JOKER, RACK_SIZE, VOWELS, TileSet, plain, without

_GROUP = 10
_SEPARATOR = re.compile(r"[\s,.;|/\-–—\"'„”“]")
_NO_TILES = re.compile(r"^(?:.*:|TUR \d.*)", re.MULTILINE)
_BARE_LABEL = re.compile(r"\s*(?:SIR(?:UL)?|STRING)\s+(?=[^\s:]{4})")


@dataclass(frozen=True)
class TileString:
    tiles: str
    tile_set: TileSet = FRSC

    def __post_init__(self) -> None:
        if sorted(self.tiles) != sorted(self.tile_set.tiles):
            raise BadString(
                missing="".join(sorted(without(self.tile_set.tiles, self.tiles))),
                extra="".join(sorted(without(self.tiles, self.tile_set.tiles))),
                count=len(self.tiles),
            )

    @classmethod
    def parse(cls, text: str, tile_set: TileSet = FRSC) -> "TileString":
        """Read a string in any letter case and grouping. `*` and `☺` are jokers too.

        It may come with its label, `Șir:`, and with the other lines of a message or a game file.
        """
        text = plain(text).upper()
        passages = [_SEPARATOR.sub("", one) for one in _NO_TILES.split(text)]
        long = [one for one in passages if len(one) > len(tile_set.tiles) // 2]
        tiles = long[0] if len(long) == 1 and ":" in text else _SEPARATOR.sub("", text)
        if len(tiles) > len(tile_set.tiles) and (label := _BARE_LABEL.match(text)):
            tiles = _SEPARATOR.sub("", text[label.end() :])
        if len(tiles) == len(tile_set.tiles) + 2 and tiles[0] == tiles[-1] == "*":
            tiles = tiles[1:-1]  # WhatsApp's bold.
        return cls(re.sub("[*☺]", JOKER, tiles), tile_set)

    @classmethod
    def shuffled(cls, seed: int | None = None, tile_set: TileSet = FRSC) -> "TileString":
        tiles = list(tile_set.tiles)
        lots = random if seed is None else random.Random(seed)
        lots.shuffle(tiles)
        return cls("".join(tiles), tile_set)

    @classmethod
    def for_friends(cls) -> "TileString":
        while True:
            string = cls.shuffled()
            if string.is_friendly:
                return string

    @property
    def is_friendly(self) -> bool:
        """Neither first rack is short of vowels, or of consonants."""
        racks = self.tiles[:RACK_SIZE], self.tiles[RACK_SIZE : 2 * RACK_SIZE]
        return all(2 <= sum(tile in VOWELS for tile in rack) <= 4 for rack in racks)

    def __str__(self) -> str:
        return self.tiles

    def grouped(self) -> str:
        """In groups of ten, which is easier to copy by hand."""
        return " ".join(self.tiles[at : at + _GROUP] for at in range(0, len(self.tiles), _GROUP))
