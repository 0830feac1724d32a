"""Strings for a beginner: a word waits in the first rack, and no stretch is hard to play."""

import random
from collections import Counter
from functools import cache

from sirag.rules import FRSC, JOKER, Player, TileString
from sirag.rules.tiles import RACK_SIZE, VOWELS, without
from sirag.words.shelf import everyday_words

AWKWARD = "HJXZ"
_VOWELS_IN_A_RACK = 3


def kind_string(rng: random.Random, beginner: Player = Player.A) -> TileString:
    rack = _first_rack(rng)
    rest, at = _spread_evenly(without(FRSC.tiles, rack), rng), RACK_SIZE * (beginner is Player.B)
    return TileString(rest[:at] + rack + rest[at:])


def _first_rack(rng: random.Random) -> str:
    word = rng.choice(_opening_words())
    plain = [tile for tile in without(FRSC.tiles, word) if FRSC.value(tile) == 1]
    vowels = _VOWELS_IN_A_RACK - _vowels_in(word)
    rack = [
        *word,
        *rng.sample([tile for tile in plain if tile in VOWELS], vowels),
        *rng.sample([tile for tile in plain if tile not in VOWELS], RACK_SIZE - len(word) - vowels),
    ]
    return "".join(rng.sample(rack, RACK_SIZE))


@cache
def _opening_words() -> list[str]:
    return [
        word
        for word in everyday_words().text().decode().split()
        if len(word) == len(set(word)) == 5
        and _vowels_in(word) in (2, 3)
        and not without(word, FRSC.tiles)
        and set(word).isdisjoint(AWKWARD)
    ]


def _vowels_in(tiles: str) -> int:
    return sum(tile in VOWELS for tile in tiles)


def _spread_evenly(tiles: str, rng: random.Random) -> str:
    """Each kind of tile comes at even steps, and within a kind so does each letter."""
    kinds: dict[str, list[tuple[float, str]]] = {}
    for tile, count in Counter(tiles).items():
        kinds.setdefault(_kind_of(tile), []).extend((at, tile) for at in _steps(count, rng))
    places: list[tuple[float, str]] = []
    for kind, members in kinds.items():
        # Awkward tiles wait until the board offers places for them, and come before it is full.
        start, length = (0.3, 0.5) if kind == "awkward" else (0, 1)
        steps = (start + length * at for at in _steps(len(members), rng))
        places += zip(steps, (tile for _at, tile in sorted(members)), strict=True)
    return "".join(tile for _at, tile in sorted(places))


def _steps(count: int, rng: random.Random) -> list[float]:
    return [(at + rng.uniform(0.2, 0.8)) / count for at in range(count)]


def _kind_of(tile: str) -> str:
    if tile in AWKWARD:
        return "awkward"
    if tile == JOKER:
        return "joker"
    return "vowel" if tile in VOWELS else "dear" if FRSC.value(tile) > 2 else "plain"
