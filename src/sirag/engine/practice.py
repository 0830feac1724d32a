"""The practice partner's move."""

import random
from statistics import median

from sirag.engine.finder import Finder
from sirag.engine.levels import Level
from sirag.engine.packing import PASS, as_move, jokers_in, score_of, tiles_in
from sirag.engine.search import solve
from sirag.rules import Game, Move, Player, TileString
from sirag.words import WordList

_BEGINNERS_SCORES = range(6, 17)
# With the time that loading the engine takes, the answer comes within two seconds.
_SECONDS = 0.5
_RECENT_TURNS = 5
_TURNS_TO_CLOSE_A_GAP = 3
# From which aim on the partner may use the words of each vocabulary.
_VOCABULARIES = ((Finder.everyday, 0), (Finder.familiar, 22), (Finder.decent, 40))
# Long words keep the board open for the player.
_WORTH_OF_A_TILE = 1.5


def warm_up(words: WordList) -> None:
    """Compile the engine and build the partner's graphs, so that its first answer is quick."""
    game = Game.start(TileString.shuffled(0))
    for finder_of, _least_aim in _VOCABULARIES:
        solve(finder_of(words), game, 0)


def practice_move(game: Game, words: WordList, level: int) -> Move:
    match Level(level):
        case Level.HARD:
            return solve(Finder.decent(words), game, _SECONDS).move
        case Level.MEDIUM:
            placement = int(next(iter(Finder.familiar(words).placements_in(game)), PASS))
        case Level.EASY:
            placement = _near(random.choice(_BEGINNERS_SCORES), game, words)
        case Level.FOLLOWING:
            placement = _near(following_aim(game) * random.uniform(0.75, 1.25), game, words)
    return as_move(game.board, placement)


def following_aim(game: Game) -> float:
    """The player's usual score; down to half when the partner leads, up to double when behind.

    It is the median, so that one fine move doesn't raise the level.
    """
    assert game.next
    player = game.next.partner
    scores = [turn.score for turn in game.turns if turn.player is player and turn.placement]
    usual = median([*scores[-_RECENT_TURNS:], _BEGINNERS_SCORES[-1]][:_RECENT_TURNS])
    # Red has had one turn more by now, so in an even game it is one move ahead.
    lead = game.totals[player] - game.totals[game.next] - usual * (player is Player.A)
    gap = lead / _TURNS_TO_CLOSE_A_GAP
    return usual + max(-usual / 2, min(gap, usual))


def _near(aim: float, game: Game, words: WordList) -> int:
    """With the plainest words that come near enough."""

    def distance(placement: int) -> float:
        real_tiles = tiles_in(placement) - 2 * jokers_in(placement)
        return abs(score_of(placement) - aim) - _WORTH_OF_A_TILE * real_tiles

    best = PASS
    for finder_of, least_aim in _VOCABULARIES:
        is_stuck = best == PASS and finder_of == Finder.familiar
        if is_stuck or (aim >= least_aim and score_of(best) <= 0.75 * aim):
            best = min(finder_of(words).placements_in(game).tolist(), key=distance, default=PASS)
    return best
