"""What a helper process asks of the engine for reports. Naming it loads nothing heavy."""

from sirag.rules import Game, Player
from sirag.sheet.reports import Exercise
from sirag.words import WordList

Played = list[tuple[Game, Player, str]]
"""One child's games, each with her colour and the name of its round."""


def exercises_for(children: list[Played], words: WordList) -> list[list[Exercise]]:
    from sirag.engine.finder import Finder
    from sirag.engine.second_tries import second_tries

    finders = Finder.everyday(words), Finder.familiar(words), Finder.decent(words)

    def exercises(played: Played) -> list[Exercise]:
        tries = second_tries([(game, player) for game, player, _round in played], finders)
        return [Exercise(one.before, one.played, one.answer, played[one.game][2]) for one in tries]

    return list(map(exercises, children))
