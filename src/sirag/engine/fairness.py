"""Whether a string favours a colour, judged by playing it many times with common words."""

import random
import statistics
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from sirag.engine.finder import Finder
from sirag.engine.packing import RACK_JOKER, packed, played, score_of, tiles_in
from sirag.rules import Board, TileString
from sirag.rules.tiles import RACK_SIZE

MOST_ADVANTAGE = 25
_GAMES, _SCREENING_GAMES = 96, 16
_CHOICES = 5
_MOST_GAMES_WITH_BOTH_JOKERS, _MOST_GAMES_STUCK = 0.65, 0.1
_MOST_DRAWS = 200


class Flaw(StrEnum):
    UNPLAYABLE = "unplayable"
    JOKERS = "jokers"
    ADVANTAGE = "advantage"


@dataclass(frozen=True)
class Fairness:
    advantage: int
    """A's mean lead when the string runs out."""
    error: int
    """The standard error of that mean."""
    flaw: Flaw | None


class _Playing(NamedTuple):
    lead: int
    both_jokers: int | None
    """The side that drew both."""
    was_stuck: bool


def judge(finder: Finder, string: TileString, games: int = _GAMES) -> Fairness:
    rng, tiles = random.Random(f"{string}{games}"), packed(string.tiles)
    playings = [_play(finder, tiles, rng) for _game in range(games)]
    leads = [playing.lead for playing in playings]
    advantage, error = statistics.mean(leads), statistics.stdev(leads) / sqrt(games)
    racks, empty = (tiles[:RACK_SIZE], tiles[RACK_SIZE : 2 * RACK_SIZE]), packed(Board().squares)
    with_both = max(sum(playing.both_jokers == side for playing in playings) for side in (0, 1))
    flaw = None
    if sum(playing.was_stuck for playing in playings) > _MOST_GAMES_STUCK * games or not all(
        finder.top(empty, rack) for rack in racks
    ):
        flaw = Flaw.UNPLAYABLE
    elif with_both > _MOST_GAMES_WITH_BOTH_JOKERS * games:
        flaw = Flaw.JOKERS
    elif abs(advantage) > MOST_ADVANTAGE:
        flaw = Flaw.ADVANTAGE
    return Fairness(round(advantage), round(error), flaw)


def draw_fair(finder: Finder) -> tuple[TileString, Fairness]:
    """With a list so small that no string passes, the last one drawn comes with its flaw."""
    for _draw in range(_MOST_DRAWS):
        string = TileString.shuffled()
        if not judge(finder, string, _SCREENING_GAMES).flaw:
            fairness = judge(finder, string)
            if not fairness.flaw:
                return string, fairness
    return string, judge(finder, string)


def _play(finder: Finder, tiles: bytes, rng: random.Random) -> _Playing:
    """Each plays one of their few best moves, as a person finds a good move but not the best."""
    racks, remaining = [tiles[:RACK_SIZE], tiles[RACK_SIZE : 2 * RACK_SIZE]], tiles[2 * RACK_SIZE :]
    jokers = [rack.count(RACK_JOKER) for rack in racks]
    board, scores, side, passes, was_stuck = packed(Board().squares), [0, 0], 0, 0, False
    # Both get as many turns, or A would lead by half a move for that alone.
    while (remaining or side) and passes < 2:
        found = sorted(finder.shortlist(board, racks[side]))[-_CHOICES:]
        passes, was_stuck = 0 if found else passes + 1, was_stuck or not found
        if found:
            placement = rng.choice(found)
            drawn, remaining = remaining[: tiles_in(placement)], remaining[tiles_in(placement) :]
            board, kept = played(board, racks[side], placement)
            racks[side] = kept + drawn
            scores[side] += score_of(placement)
            jokers[side] += drawn.count(RACK_JOKER)
        side = 1 - side
    return _Playing(scores[0] - scores[1], jokers.index(2) if 2 in jokers else None, was_stuck)
