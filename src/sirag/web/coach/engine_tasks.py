"""What a helper process asks of the engine. Naming one of these loads nothing heavy."""

from dataclasses import asdict
from typing import Any

from sirag.helper.messages import Progress
from sirag.rules import Game, Move, TileString, Turn
from sirag.web.games.events import move_facts
from sirag.words import WordList

_SECONDS_TO_LOOK_AHEAD, _SECONDS_FOR_AN_ENDGAME = 5, 20

Facts = dict[str, Any]


def searched(game: Game, played: Move, words: WordList, progress: Progress) -> Facts:
    """The best line from here. If that is exact, also what `played` gains with the best play."""
    from sirag.engine.finder import Finder
    from sirag.engine.search import best_line

    finder = Finder.decent(words)
    seconds = _SECONDS_TO_LOOK_AHEAD if game.remaining else _SECONDS_FOR_AN_ENDGAME
    best = best_line(finder, game, seconds, progress)
    found = {"line": list(map(move_facts, best.moves)), "spread": best.spread, "exact": best.exact}
    reply = best_line(finder, game.make(played), _SECONDS_TO_LOOK_AHEAD) if best.exact else None
    return found | {"reply_spread": reply.spread if reply and reply.exact else None}


def top_moves(games: list[Game], words: WordList) -> list[list[Turn | None]]:
    from sirag.engine.finder import Finder
    from sirag.engine.review import top_of_each_turn

    finder = Finder.decent(words)
    return [list(top_of_each_turn(game, finder)) for game in games]


def judged(string: TileString, words: WordList, redraw: bool) -> tuple[TileString, Facts]:
    """With `redraw`, a string that has a flaw gives way to a fair one."""
    from sirag.engine import fairness
    from sirag.engine.finder import Finder

    finder = Finder.familiar(words)
    found = fairness.judge(finder, string)
    if found.flaw and redraw:
        string, found = fairness.draw_fair(finder)
    return string, asdict(found)
