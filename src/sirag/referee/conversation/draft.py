"""The sheet as far as a conversation has been read, and all that may be done to it."""

from collections.abc import Sequence
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.claim import Claim, Letters
from sirag.referee.conversation.thread import Thread
from sirag.referee.doubts import not_counted
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import Reading, best_reading, misfit, misfit_after
from sirag.referee.verdict import judge
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, Turn

MOST_TRIALS = 3000
"""Of a move on the board. A usual game takes under 100, and the longest 600."""
_MOST_NOTES = 500
_MOST_ASIDES = 4
_MOST_READINGS = 4
_FEW = 4


class Step(NamedTuple):
    """A claim that has been played."""

    claim: Claim
    before: Game
    after: Game
    at: int
    """The place in the thread of the last word on it."""
    is_a_correction: bool = False

    @property
    def turn(self) -> Turn:
        return self.after.turns[-1]


class Draft:
    def __init__(
        self, start: Game, thread: Thread, vocabulary: Vocabulary, as_played_until: int
    ) -> None:
        self.thread = thread
        self.vocabulary = vocabulary
        self.game = start
        self.steps: list[Step] = []
        self.seats: dict[str, Player] = {}
        self.notes: list[Finding] = []
        self.withdrawn: dict[str, str] = {}
        """Each move that was replaced or taken back, and who had sent it."""
        self.stuck: list[Claim] = []
        """The claim that can't be followed, and any that are known to stand after it."""
        self.asides: dict[int, list[Claim]] = {}
        """What may have been a move, by the number of turns before it."""
        self.settled_until = -1
        """The place in the thread at which a move was last taken back."""
        self._as_played_until = as_played_until
        self._trials = 0

    def count_trials(self, count: int) -> None:
        self._trials += count
        if self._trials > MOST_TRIALS:
            raise Unusable(_("This conversation changes its moves too often to be followed."))

    def is_on_turn(self, sender: str) -> bool:
        return self.seats.get(sender, self.game.next) is self.game.next

    def is_onlooker(self, sender: str) -> bool:
        return bool(sender) and sender not in self.seats and len(self.seats) > 1

    def as_next(self, claim: Claim) -> Reading | None:
        return best_reading(self.game, claim) if self.is_on_turn(claim.sender) else None

    def last_of(self, sender: str) -> int | None:
        """The sender's latest turn. Where nobody is named, the latest of all."""
        count = len(self.steps)
        own = (at for at in (count - 1, count - 2) if at >= 0)
        return next((at for at in own if self.steps[at].claim.sender == sender), None)

    def gain(self, index: int, other: Claim | None) -> int:
        """How much better the later moves fit with `other` in that turn, or with no move."""
        self.count_trials(1)
        step, *answers = self.steps[index:]
        later = [*(answer.claim for answer in answers), *self.thread.later()][:_FEW]
        misfits = misfit(step.after, later), misfit_after(step.before, other, later)
        # Later messages have slips of their own, which fit a wrong board as often as the right one.
        return 0 if min(misfits) and other else misfits[0] - misfits[1]

    def attempt(self, claim: Claim, answers: Sequence[Claim] = (), corrects: bool = False) -> bool:
        """Play the claim as the next turn. False, with nothing changed, if that can't be done."""
        self.count_trials(1)
        later = [*answers, *self.thread.later()]
        accepted = claim.line < self._as_played_until
        after = judge(self.game, claim, self.vocabulary, later, accepted).game
        if after:
            self._set([*self.steps, Step(claim, self.game, after, self.thread.at, corrects)], after)
            self.withdrawn.pop(claim.move.upper(), None)
        return after is not None

    def take_back(self, index: int) -> list[Step]:
        """Gives the turns that had answered it."""
        step, *answers = self.steps[index:]
        self.withdraw(step.claim)
        self._set(self.steps[:index], step.before)
        return answers

    def withdraw(self, claim: Claim) -> None:
        if not claim.is_pass:
            self.withdrawn[claim.move.upper()] = claim.sender

    def replace(self, index: int, claim: Claim, corrects: bool = True) -> None:
        """Later turns are played again, up to the first that no longer fits."""
        old = self.steps[index]
        answers = self.take_back(index)
        if corrects:
            self.note_correction(claim, answered=bool(answers))
        if not self.attempt(claim, [one.claim for one in answers], corrects or old.is_a_correction):
            self.stuck = [claim, *(answer.claim for answer in answers)]
            return
        for answer in answers:
            if not self._answer_again(answer):
                message = _("After the correction this move no longer fits, and is taken back.")
                self.note(answer.claim, Kind.LEFT_OUT, message)
                break

    def _answer_again(self, answer: Step) -> bool:
        """What it claimed was right for the board and the string as they were."""
        claim = answer.claim
        was, now = best_reading(answer.before, claim), best_reading(self.game, claim)
        if was and now and was.score_agrees and not now.score_agrees:
            claim = claim._replace(score=None)
        if was and now and was.letters_agree and not now.letters_agree:
            claim = claim._replace(letters=Letters())
        if (was and not now) or not self.attempt(claim):
            return False
        self.steps[-1] = self.steps[-1]._replace(at=answer.at)
        return True

    def doubt(self, index: int, other: Claim | None, why: str) -> None:
        """The turn stays, unless the moves that follow go on from the other reading."""
        step = self.steps[index]
        known = [one and one.move for one in step.claim.others]
        if (other and other.move) in known or len(known) >= _MOST_READINGS:
            return
        if other and self.gain(index, other) > 0:
            self.replace(index, doubtful(other, step.claim, why))
            return
        # Answers that were given before the doubt arose say nothing about it.
        may_settle = index == len(self.steps) - 1 or not self.thread.is_past_its_moves
        claim = doubtful(step.claim, other, why)._replace(may_settle=may_settle)
        self.steps[index] = step._replace(claim=claim)

    def ask(self, index: int, other: Claim | None, why: str) -> None:
        """The turn stays, and a person chooses between it, the other reading and no move."""
        step = self.steps[index]
        claim = doubtful(step.claim, other, why) if other else step.claim
        self.steps[index] = step._replace(claim=doubtful(claim, None, why))

    def set_aside(self, claim: Claim, why: str) -> None:
        """It takes no turn, and a person is asked unless another move comes to take that turn."""
        asides = self.asides.setdefault(len(self.steps), [])
        if all(one.move.upper() != claim.move.upper() for one in asides):
            asides.append(claim.alone._replace(is_void=True, doubt=why, may_settle=True))
            del asides[:-_MOST_ASIDES]

    def ignore(self, claim: Claim) -> None:
        self.note(claim, Kind.IGNORED, not_counted(claim))

    def note_correction(self, claim: Claim, answered: bool) -> None:
        message = _("This turn was sent again, changed. The later message stands.")
        if answered:
            message += " " + _("The partner had already answered, so this needs their consent.")
        self.note(claim, Kind.CORRECTION, message)

    def note(self, claim: Claim, kind: Kind, message: str, game: Game | None = None) -> None:
        if len(self.notes) < _MOST_NOTES or kind is Kind.LEFT_OUT:
            self.notes.append(Finding.at(game or self.game, claim, kind, message, found=claim.text))

    def _set(self, steps: list[Step], game: Game) -> None:
        self.steps, self.game, self.seats = steps, game, {}
        for step in steps:
            if step.claim.sender and step.turn.player not in self.seats.values():
                self.seats.setdefault(step.claim.sender, step.turn.player)


def doubtful(claim: Claim, other: Claim | None, why: str) -> Claim:
    others = (*claim.others, other and other.alone)
    return claim._replace(others=others, doubt=claim.doubt or why, may_settle=True)
