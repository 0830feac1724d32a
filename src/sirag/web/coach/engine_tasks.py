"""What a helper process asks of the engine. Naming one of these loads nothing heavy."""

from dataclasses import asdict
from typing import Any

from sirag.rules import Game, Move, TileString
from sirag.web.games.events import move_facts
from sirag.web.helper.process import Progress
from sirag.words import WordList


def warm_up(words: WordList) -> None:
    from sirag.engine import practice

    practice.warm_up(words)


def practice_move(game: Game, words: WordList, level: int) -> Move:
    from sirag.engine import practice

    return practice.practice_move(game, words, level)


def reviewed_turns(game: Game, words: WordList, progress: Progress) -> list[dict[str, Any]]:
    from sirag.engine.review import review

    return [
        {
            "placements": one.placements,
            "best": [move_facts(turn.move) for turn in one.best],
            "familiar": move_facts(one.familiar.move) if one.familiar else None,
        }
        for one in review(game, words, progress)
    ]


def judged(string: TileString, words: WordList, redraw: bool) -> tuple[TileString, dict[str, Any]]:
    """With `redraw`, a string that has a flaw gives way to a fair one."""
    from sirag.engine import fairness
    from sirag.engine.finder import Finder

    finder = Finder.familiar(words)
    found = fairness.judge(finder, string)
    if found.flaw and redraw:
        string, found = fairness.draw_fair(finder)
    return string, asdict(found)
