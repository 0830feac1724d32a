"""The string: all the tiles, in the order that the arbiter fixed."""

import random
import re
from dataclasses import dataclass

from sirag.rules.errors import BadString
from sirag.rules.tiles import FRSC, JOKER, TileSet, plain, without

_GROUP = 10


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
        """Read a string in any letter case and grouping. `*` and `☺` are jokers too."""
        tiles = re.sub(r"[\s,.;|/\-–—\"'„”“]", "", plain(text)).upper()
        return cls(re.sub("[*☺]", JOKER, tiles), tile_set)

    @classmethod
    def shuffled(cls, seed: int | None = None, tile_set: TileSet = FRSC) -> "TileString":
        tiles = list(tile_set.tiles)
        random.Random(seed).shuffle(tiles)
        return cls("".join(tiles), tile_set)

    def __str__(self) -> str:
        return self.tiles

    def grouped(self) -> str:
        """In groups of ten, which is easier to copy by hand."""
        return " ".join(self.tiles[at : at + _GROUP] for at in range(0, len(self.tiles), _GROUP))
