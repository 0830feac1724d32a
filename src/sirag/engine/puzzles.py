"""A position with one fine move to find. The same string and list always give the same one."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from sirag.engine.findable import most_appealing
from sirag.engine.finder import Finder
from sirag.engine.packing import PASS, as_move, tiles_in
from sirag.rules import Game, Player, TileString, Turn
from sirag.words import WordList

_GAMES, _CHOICES = 20, 12
_TURNS = range(4, 9)
_GOOD_SCORES, _GOOD_TILES = range(20, 61), range(3, 6)


class Puzzle(NamedTuple):
    game: Game
    answer: Turn


def puzzle_on(string: TileString, words: WordList) -> Puzzle | None:
    """All its words are everyday ones. A list that has too few of those gives none."""
    finder, rng = Finder.everyday(words), random.Random(string.tiles)
    puzzles = (
        Puzzle(game, answer)
        for _game in range(_GAMES)
        for game in _positions(finder, string, rng)
        if (answer := most_appealing(finder, game))
    )
    return max(puzzles, key=_merits, default=None)


def _positions(finder: Finder, string: TileString, rng: random.Random) -> Iterator[Game]:
    """Red's, in a game of long words, whose board is easy to read."""
    game = Game.start(string)
    while game.next and len(game.turns) < _TURNS[-1]:
        longest = sorted(finder.placements_in(game).tolist(), key=tiles_in)[-_CHOICES:]
        game = game.make(as_move(game.board, rng.choice(longest) if longest else PASS))
        if len(game.turns) in _TURNS and game.next is Player.A:
            yield game


def _merits(puzzle: Puzzle) -> tuple[int, ...]:
    game, answer = puzzle
    assert answer.placement
    return (
        len(answer.placement.new) in _GOOD_TILES,
        answer.score in _GOOD_SCORES,
        len(answer.placement.words) == 1,
        len(answer.move.word) in (4, 5, 6),
        all(len(word.word) > 2 for turn in game.turns for word in turn.breakdown.words),
    )
