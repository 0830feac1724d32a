"""What a helper process asks of the engine. Naming one of these loads nothing heavy."""

from dataclasses import asdict
from typing import Any

from sirag.rules import Game, Move, TileString, Turn
from sirag.web.games.events import move_facts
from sirag.web.helper.process import Progress
from sirag.words import WordList

_SECONDS_TO_LOOK_AHEAD, _SECONDS_FOR_AN_ENDGAME = 5, 20

Facts = dict[str, Any]


def warm_up(words: WordList) -> None:
    from sirag.engine import practice

    practice.warm_up(words)


def practice_move(game: Game, words: WordList, level: int) -> Move:
    from sirag.engine import practice

    return practice.practice_move(game, words, level)


def hint(game: Game, words: WordList) -> Facts:
    from sirag.engine.findable import findable

    return {"answer": _facts_of(findable(game, words))}


def puzzle(string: TileString, words: WordList) -> list[Facts]:
    """The moves that lead to it, then its answer; none if the list gives no puzzle."""
    from sirag.engine.puzzles import puzzle_on

    found = puzzle_on(string, words)
    return [move_facts(turn.move) for turn in (*found.game.turns, found.answer)] if found else []


def reviewed_turns(game: Game, words: WordList, progress: Progress) -> list[Facts]:
    from sirag.engine.findable import findable
    from sirag.engine.review import review

    return [
        {
            "best": [move_facts(turn.move) for turn in one.best],
            "familiar": _facts_of(one.familiar),
            "findable": _facts_of(findable(game.rewound(at), words)),
        }
        for at, one in enumerate(review(game, words, progress))
    ]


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


def judged(string: TileString, words: WordList, redraw: bool) -> tuple[TileString, Facts]:
    """With `redraw`, a string that has a flaw gives way to a fair one."""
    from sirag.engine import fairness
    from sirag.engine.finder import Finder

    finder = Finder.familiar(words)
    found = fairness.judge(finder, string)
    if found.flaw and redraw:
        string, found = fairness.draw_fair(finder)
    return string, asdict(found)


def _facts_of(turn: Turn | None) -> Facts | None:
    return move_facts(turn.move) if turn else None
