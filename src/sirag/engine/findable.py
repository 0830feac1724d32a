"""A good move that a child could have found: the answer of hints, puzzles and second tries."""

from itertools import islice

from sirag.engine.finder import Finder
from sirag.rules import JOKER, Game, Turn
from sirag.words import WordList

_MOST_LOOKED_AT = 120
# What is left of a move's appeal for each thing that makes it hard to see, or dull.
_CROSS_WORD, _TWO_LETTERS, _ONE_TILE, _JOKER = 0.65, 0.5, 0.7, 0.6


def findable(game: Game, words: WordList) -> Turn | None:
    """With everyday words; with common ones only where those give nothing."""
    return most_appealing(Finder.everyday(words), game) or most_appealing(
        Finder.familiar(words), game
    )


def most_appealing(finder: Finder, game: Game) -> Turn | None:
    return max(islice(finder.ranked(game)[1], _MOST_LOOKED_AT), key=_appeal, default=None)


def _appeal(turn: Turn) -> float:
    assert turn.placement
    words, tiles = turn.placement.words, turn.placement.tiles
    return (
        turn.score
        * _CROSS_WORD ** (len(words) - 1)
        * _TWO_LETTERS ** (len(turn.move.word) == 2)
        * _ONE_TILE ** (len(tiles) == 1)
        * _JOKER ** tiles.count(JOKER)
    )
