"""A position with a score to reach, and what is said to each try."""

from typing import NamedTuple

from sirag.engine.decency import is_decent
from sirag.language import _, points
from sirag.referee.verdict import judge_message
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Turn


class Reply(NamedTuple):
    line: str
    solution: Game | None = None
    """The game after a try that reached the score."""


class Exercise(NamedTuple):
    game: Game
    answer: Turn
    """Any move that scores as much is a solution too."""
    vocabulary: Vocabulary
    played: Turn | None = None
    """What the player did here in their game."""

    @property
    def task(self) -> str:
        goal = points(self.answer.score)
        if not self.played:
            return _("Find a word that makes at least %(goal)s.", goal=goal)
        if not self.played.word:
            return _("You passed here. Can you make %(goal)s?", goal=goal)
        had = points(self.played.score)
        return _("You made %(had)s here. Can you make %(goal)s?", had=had, goal=goal)

    def reply_to(self, text: str) -> Reply:
        # The words are judged below: the referee would move one that the list lacks elsewhere.
        verdict = judge_message(self.game, text, Vocabulary())
        if not verdict.game:
            return Reply(verdict.findings[0].message)
        turn = verdict.game.turns[-1]
        if not (turn.word and is_decent(turn)):
            return Reply(_("Let's look for another word."))
        if unknown := self.vocabulary.unknown(turn.breakdown):
            return Reply(_("I don't know the word %(word)s. Try another!", word=unknown[0]))
        return Reply(self._praise(turn), verdict.game if turn.score >= self.answer.score else None)

    def _praise(self, turn: Turn) -> str:
        goal = self.answer.score
        facts = {"word": turn.move.word.upper(), "points": points(turn.score), "goal": goal}
        if turn.score > goal:
            return _("%(points)s! That is even more than my word makes.", **facts)
        if turn.score == goal:
            return _("%(points)s. You found it!", **facts)
        if self.played and turn.score > self.played.score:
            return _("%(points)s, more than in the game! Can you reach %(goal)d?", **facts)
        return _("Nice, %(word)s makes %(points)s! Can you reach %(goal)d?", **facts)
