"""The practice partner's move, at three levels."""

import random

from sirag.engine.finder import Finder
from sirag.engine.packing import as_move, packed, score_of
from sirag.engine.search import solve
from sirag.rules import Game, Move, TileString
from sirag.words import WordList

_BEGINNERS_SCORES = range(6, 17)
# With the time that loading the engine takes, the answer comes within two seconds.
_SECONDS = 0.5


def warm_up(words: WordList) -> None:
    """Compile the engine and build the partner's graphs, so that its first answer is quick."""
    game = Game.start(TileString.shuffled(0))
    for finder in (Finder.familiar(words), Finder.decent(words)):
        solve(finder, game, 0)


def practice_move(game: Game, words: WordList, level: int) -> Move:
    """1 plays a modest move and 2 the top one, both with common words. 3 looks ahead."""
    if level >= 3:
        return solve(Finder.decent(words), game, _SECONDS).move
    assert game.next
    finder, board, rack = (
        Finder.familiar(words),
        packed(game.board.squares),
        packed(game.racks[game.next]),
    )
    if level == 2:
        return as_move(game.board, finder.top(board, rack))
    found, aim = finder.shortlist(board, rack), random.choice(_BEGINNERS_SCORES)
    return as_move(game.board, min(found, key=lambda one: abs(score_of(one) - aim), default=0))
