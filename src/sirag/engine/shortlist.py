"""The placements that are worth a look where not all can be searched."""

from sirag.engine.compiling import compiled
from sirag.engine.graph import Numbers
from sirag.engine.packing import JOKERS_AT, RACK_JOKER
from sirag.engine.workspace import Room

CHOICES_OF_TILES = 128


@compiled
def best_for_each_choice(rooms: Room, count: int, best: Numbers) -> None:
    """The two best of those found for each choice of tiles, which decides the next rack."""
    room = rooms[0]
    for at in range(count):
        placement, tiles = room.found[at], CHOICES_OF_TILES - 1
        letters, jokers = placement & ((1 << JOKERS_AT) - 1), placement >> JOKERS_AT
        while letters:
            usable = room.tiles_for[RACK_JOKER if jokers & 1 else letters & 31] & tiles
            tiles, letters, jokers = tiles ^ (usable & -usable), letters >> 5, jokers >> 1
        best[2 * tiles + 1] = max(best[2 * tiles + 1], min(best[2 * tiles], placement))
        best[2 * tiles] = max(best[2 * tiles], placement)
