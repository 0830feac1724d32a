"""Puts a conversation's claims in their turns: chatter, repeats, corrections and gaps."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from sirag.language import _
from sirag.notation.claim import Certainty, Claim
from sirag.notation.moves import read_message
from sirag.referee import repeats
from sirag.referee.doubts import unsure
from sirag.referee.findings import Finding, Kind
from sirag.referee.gaps import follows_a_gap
from sirag.referee.misplacing import meant_position
from sirag.referee.reading import Reading, best_reading, misfit
from sirag.referee.repeats import Step
from sirag.referee.verdict import judge
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, IllegalMove, Player
from sirag.rules.turn import turn_index

_LOOK_AHEAD, _LOOK_FAR_AHEAD = 8, 40
_MOST_NOTES = 500


class Replay:
    def __init__(self, game: Game, vocabulary: Vocabulary, as_played_until: int = 0) -> None:
        """Wrong draws above the line `as_played_until` have been accepted as played."""
        self.game = game
        self.seats: dict[str, Player] = {}
        self._vocabulary = vocabulary
        self._as_played_until = as_played_until
        self._steps: list[Step] = []
        self._notes: list[Finding] = []
        self._doubts: list[Finding] = []
        self._stop: list[Finding] = []
        self._ahead: deque[Claim] = deque()
        """The claims still to come that are more than faint."""
        self._chatter: dict[str, Game] = {}
        """For each text, the position in which it was found to be no move."""
        self._last_read = 0
        self._passed_over: Claim | None = None
        """What the player on turn last sent with a score, and could not play."""
        self._unread: deque[Claim] = deque()

    @property
    def stopped(self) -> bool:
        return bool(self._stop)

    @property
    def findings(self) -> list[Finding]:
        played = [one for step in self._steps for one in step.verdict.findings]
        return sorted(self._doubts + played + self._stop, key=lambda one: one.index)

    @property
    def notes(self) -> list[Finding]:
        notes = [one for step in self._steps for one in step.verdict.notes] + self._notes
        return sorted(notes, key=lambda note: note.line)

    def take_rows(self, rows: Sequence[Claim]) -> None:
        for at, claim in enumerate(rows):
            before = self.game
            if self.stopped:
                break
            if claim.is_void:
                self._doubts.append(unsure(before, claim))
                continue
            if claim.is_blank:
                self._stop_at_gap(claim)
                continue
            later = [one for one in rows[at + 1 :][:_LOOK_AHEAD] if not one.is_void]
            accepted = claim.line < self._as_played_until
            verdict = judge(before, claim, self._vocabulary, later, accepted)
            verdict.findings = [
                one for one in verdict.findings if not repeats.is_carried_over(self._steps, one)
            ] + ([unsure(before, claim)] if claim.others else [])
            if verdict.game:
                self.game = verdict.game
                self._steps.append(Step(claim, before, self.game.turns[-1], verdict))
            else:
                self._stop = verdict.findings

    def run(self, claims: Iterable[Claim]) -> None:
        self._unread = deque(claims)
        self._ahead = deque(claim for claim in self._unread if claim.certainty)
        while self._unread and not self.stopped:
            claim = self._unread.popleft()
            if claim.is_glimpse:
                self._take_glimpse(claim)
            elif not claim.certainty:
                self._take_faint(claim)
            elif self._ahead and self._ahead[0] is claim:
                self._take(self._ahead.popleft())

    def _later(self) -> list[Claim]:
        return list(islice(self._ahead, _LOOK_AHEAD))

    def _take_glimpse(self, glimpse: Claim) -> None:
        seen = f"{glimpse.position} {glimpse.word}"
        if self._chatter.get(seen) is self.game or self._last_read == glimpse.line:
            return
        if not best_reading(self.game, glimpse):
            self._chatter[seen] = self.game
            return
        self._last_read = glimpse.line
        for claim in read_message(glimpse.text, glimpse.line, glimpse.sender):
            self._take_faint(claim)

    def _take_faint(self, claim: Claim) -> None:
        """Inside a sentence, parts of a move are one only if the game bears that out."""
        if self._chatter.get(claim.text) is self.game or not self._is_on_turn(claim):
            return
        reading = best_reading(self.game, claim)
        if not reading or self._is_onlooker(claim):
            self._chatter[claim.text] = self.game
        elif later := self._later():
            unread = [one for one in islice(self._unread, _LOOK_FAR_AHEAD) if one.line > claim.line]
            gain = max(
                misfit(self.game, following) - misfit(reading.game, following)
                for following in (later, unread)
            )
            if gain > 0 or (gain == 0 and reading.is_borne_out):
                self._play(claim)
            else:
                self._chatter[claim.text] = self.game
                self._ignore(claim)
        elif reading.is_borne_out or not (
            claim.is_pass or reading.slips or self._vocabulary.unknown(reading.turn.breakdown)
        ):
            self._play(claim)
        else:
            self._ignore(claim)

    def _take(self, claim: Claim) -> None:
        reading = best_reading(self.game, claim) if self._is_on_turn(claim) else None
        seat, later = self.seats.get(claim.sender), self._later()
        in_step = claim.number in (None, self.game.turn_number)
        if reading and in_step and not reading.slips and claim.certainty is Certainty.SURE:
            self._play(claim)
        elif (index := repeats.same_move(self._steps, claim, seat, reading)) is not None:
            self._repeat(index, claim)
        elif (
            not self._is_onlooker(claim)
            and (index := repeats.corrected_turn(self._steps, claim, seat, reading, later))
            is not None
        ):
            self._correct(index, claim)
        elif claim.certainty is not Certainty.SURE or self._is_onlooker(claim):
            if reading and not self._was_only_an_idea(reading):
                self._play(claim)
            else:
                self._ignore(claim)
                if claim.score and claim.is_whole and not reading and self._is_on_turn(claim):
                    self._passed_over = claim
        elif self._is_an_aside(claim):
            self._ignore(claim)
        elif follows_a_gap(self.game, claim, seat, reading, later):
            self._stop_at_gap(claim)
        else:
            self._play(claim)

    def _stop_at_gap(self, claim: Claim) -> None:
        """Unless the missing move was passed over as talk, because its position is a slip."""
        passed, self._passed_over = self._passed_over, None
        if passed and meant_position(self.game, passed, self._vocabulary, [], ()):
            self._notes = [note for note in self._notes if note.line != passed.line]
            self._play(passed)
            if not self.stopped:
                self._take(claim)
            return
        names = (name for name, seat in self.seats.items() if seat is self.game.next)
        message = _(
            "Turn %(number)d of %(player)s is missing before this move.",
            number=self.game.turn_number,
            player=next(names, self.game.next),
        )
        self._stop = [Finding.at(self.game, claim, Kind.MISSING, message, found=claim.text)]

    def _is_on_turn(self, claim: Claim) -> bool:
        return self.seats.get(claim.sender, self.game.next) is self.game.next

    def _is_onlooker(self, claim: Claim) -> bool:
        return bool(claim.sender) and claim.sender not in self.seats and len(self.seats) > 1

    def _is_an_aside(self, claim: Claim) -> bool:
        """Half a move that can't be the turn due, or talk while the partner is to move."""
        if not (claim.is_whole or self.game.next):
            return True
        if claim.number:
            seat = self.seats.get(claim.sender, Player.B)
            return not claim.is_whole and turn_index(claim.number, seat) < len(self.game.turns)
        if self._is_on_turn(claim) or claim.letters.has_plus or not self._ahead:
            return False
        following = self._ahead[0]
        return (
            self._is_on_turn(following)
            and following.number in (None, self.game.turn_number)
            and not (following.is_pass or misfit(self.game, [following]))
        )

    def _was_only_an_idea(self, reading: Reading) -> bool:
        """The messages that follow go on as if the move had not been made."""
        later = self._later()[:2]
        return misfit(self.game, later) == 0 < misfit(reading.game, later)

    def _play(self, claim: Claim) -> None:
        before = self.game
        accepted = claim.line < self._as_played_until
        verdict = judge(before, claim, self._vocabulary, self._later(), accepted)
        if verdict.game is None:
            if mended := repeats.mending(self.game, claim, self._later(), self.seats):
                self._note_correction(before, mended, answered=mended is not self._ahead[0])
                self._ahead.remove(mended)
                self._play(mended)
            else:
                self._stop = verdict.findings
            return
        self.game, self._passed_over = verdict.game, None
        turn = self.game.turns[-1]
        if claim.sender and turn.player not in self.seats.values():
            self.seats.setdefault(claim.sender, turn.player)
        if claim.number not in (None, turn.number):
            message = _("This is turn %(true)d, not %(said)d.", true=turn.number, said=claim.number)
            verdict.notes.append(
                Finding.at(before, claim, Kind.NUMBER, message, turn.number, claim.number)
            )
        verdict.findings = [
            one for one in verdict.findings if not repeats.is_carried_over(self._steps, one)
        ]
        self._steps.append(Step(claim, before, turn, verdict))

    def _repeat(self, index: int, claim: Claim) -> None:
        step = self._steps[index]
        by_its_player = claim.sender == step.claim.sender or not step.claim.sender
        reading = best_reading(step.before, claim)
        if not (by_its_player and reading and repeats.says_more(step, claim, reading)):
            message = _("This move was sent twice. It counts once.")
            self._note(Finding.at(step.before, claim, Kind.REPEAT, message, found=claim.text))
        elif reading.turn.move.word != step.turn.move.word:
            self._correct(index, claim)
        else:
            answers = self._rewind(index, claim)
            waiting = self._ahead
            self._ahead = deque([claim, *(answer.claim for answer in answers), *self._later()])
            for _turn in range(len(answers) + 1):
                if not self.stopped:
                    self._play(self._ahead.popleft())
            self._ahead = waiting

    def _correct(self, index: int, claim: Claim) -> None:
        answers = self._rewind(index, claim)
        self._play(claim)
        for answer in answers if not self.stopped else ():
            try:
                after = self.game.make(answer.turn.move)
            except IllegalMove:
                message = _("After the correction this move no longer fits, and is taken back.")
                self._note(Finding.at(self.game, answer.claim, Kind.CORRECTION, message))
                break
            verdict = replace(answer.verdict, game=after)
            self._steps.append(Step(answer.claim, self.game, after.turns[-1], verdict))
            self.game = after

    def _rewind(self, index: int, claim: Claim) -> list[Step]:
        step, *answers = self._steps[index:]
        del self._steps[index:]
        self.game = step.before
        self._note_correction(step.before, claim, answered=bool(answers))
        return answers

    def _note_correction(self, before: Game, claim: Claim, answered: bool) -> None:
        message = _("This turn was sent again, changed. The later message stands.")
        if answered:
            message += " " + _("The partner had already answered, so this needs their consent.")
        self._note(Finding.at(before, claim, Kind.CORRECTION, message, found=claim.text))

    def _ignore(self, claim: Claim) -> None:
        message = _("“%(text)s” looks like a move, but was not counted as one.", text=claim.text)
        self._note(Finding.at(self.game, claim, Kind.IGNORED, message, found=claim.text))

    def _note(self, note: Finding) -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes.append(note)
