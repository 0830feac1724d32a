"""Puts a conversation's claims in their turns: chatter, repeats, corrections and gaps."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Certainty, Claim
from sirag.notation.message import read_message
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import Reading, best_reading
from sirag.referee.verdict import Verdict, judge, misfit
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Game, IllegalMove, Player, Turn
from sirag.rules.tiles import same_tiles, without

_LOOK_AHEAD = 8
_MOST_NOTES = 500


class _Step(NamedTuple):
    claim: Claim
    before: Game
    turn: Turn
    verdict: Verdict


class Replay:
    def __init__(self, game: Game, vocabulary: Vocabulary, as_played_until: int = 0) -> None:
        """Wrong draws above the line `as_played_until` have been accepted as played."""
        self.game = game
        self.seats: dict[str, Player] = {}
        self._vocabulary = vocabulary
        self._as_played_until = as_played_until
        self._steps: list[_Step] = []
        self._notes: list[Finding] = []
        self._stop: list[Finding] = []
        self._ahead: deque[Claim] = deque()
        """The claims still to come that are more than faint."""
        self._chatter: dict[str, Game] = {}
        self._last_read = 0

    @property
    def stopped(self) -> bool:
        return bool(self._stop)

    @property
    def findings(self) -> list[Finding]:
        return [one for step in self._steps for one in step.verdict.findings] + self._stop

    @property
    def notes(self) -> list[Finding]:
        notes = [one for step in self._steps for one in step.verdict.notes] + self._notes
        return sorted(notes, key=lambda note: note.line)

    def run(self, claims: Iterable[Claim]) -> None:
        claims = list(claims)
        self._ahead = deque(claim for claim in claims if claim.certainty)
        for claim in claims:
            if self.stopped:
                return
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
            gain = misfit(self.game, later) - misfit(reading.game, later)
            if gain > 0 or (gain == 0 and reading.is_borne_out):
                self._play(claim)
            else:
                self._chatter[claim.text] = self.game
                self._ignore(claim)
        elif reading.is_borne_out or not (
            reading.slips or self._vocabulary.unknown(reading.turn.breakdown)
        ):
            self._play(claim)
        else:
            self._ignore(claim)

    def _take(self, claim: Claim) -> None:
        reading = best_reading(self.game, claim) if self._is_on_turn(claim) else None
        in_step = claim.number in (None, self.game.turn_number)
        if reading and in_step and not reading.slips and claim.certainty is Certainty.SURE:
            self._play(claim)
        elif (index := self._same_move(claim, reading)) is not None:
            self._repeat(index, claim)
        elif (index := self._corrected_turn(claim, reading)) is not None:
            self._correct(index, claim)
        elif claim.certainty is not Certainty.SURE or self._is_onlooker(claim):
            if reading and not self._was_only_an_idea(reading):
                self._play(claim)
            else:
                self._ignore(claim)
        elif self._follows_a_gap(claim, reading):
            message = _(
                "Turn %(number)d of %(player)s is missing before this move.",
                number=self.game.turn_number,
                player=next(
                    (name for name, seat in self.seats.items() if seat is self.game.next),
                    self.game.next,
                ),
            )
            self._stop = [Finding.at(self.game, claim, Kind.MISSING, message, found=claim.text)]
        else:
            self._play(claim)

    def _is_on_turn(self, claim: Claim) -> bool:
        return self.seats.get(claim.sender, self.game.next) is self.game.next

    def _is_onlooker(self, claim: Claim) -> bool:
        return bool(claim.sender) and claim.sender not in self.seats and len(self.seats) > 1

    def _was_only_an_idea(self, reading: Reading) -> bool:
        """The messages that follow go on as if the move had not been made."""
        later = self._later()[:2]
        return misfit(self.game, later) == 0 < misfit(reading.game, later)

    def _same_move(self, claim: Claim, as_next: Reading | None) -> int | None:
        """The earlier turn whose position and word the claim says again."""
        seat = self.seats.get(claim.sender)
        for index, step in reversed(list(enumerate(self._steps))):
            if not claim.is_pass:
                placed = step.claim.position, str(step.turn.position)
                if claim.position in placed and claim.word.upper() == step.claim.word.upper():
                    return index
            elif step.claim.is_pass and seat in (None, step.turn.player):
                if claim.number is None:
                    return index if not as_next and seat and index == len(self._steps) - 1 else None
                there = best_reading(step.before, claim)
                if claim.number == step.turn.number and there and not there.slips:
                    return index
        return None

    def _corrected_turn(self, claim: Claim, as_next: Reading | None) -> int | None:
        """The earlier turn that the claim replaces with another move."""
        if self._is_onlooker(claim) or (as_next and not as_next.slips):
            return None
        seat = self.seats.get(claim.sender)
        sure = claim.certainty is Certainty.SURE
        for index, step in reversed(list(enumerate(self._steps))):
            just_played = seat is step.turn.player and index == len(self._steps) - 1
            named = claim.number == step.turn.number and seat in (None, step.turn.player)
            if not (named or (just_played and claim.number is None)):
                continue
            there = best_reading(step.before, claim)
            if named and just_played:
                return index
            if not there:
                continue
            if there.is_borne_out or claim.apologises:
                return index
            if seat and sure and not as_next and not there.slips:
                return index
        return None

    def _follows_a_gap(self, claim: Claim, as_next: Reading | None) -> bool:
        game = self.game
        if game.next is None:
            return False
        if not self._is_on_turn(claim):
            return True
        following = next((one.number for one in self._later()[:1]), None)
        due = game.turn_number + (game.next is Player.B)
        numbers_run_on = following is not None and following > due
        if claim.number is not None and claim.number > game.turn_number:
            if not as_next or (as_next.slips and not as_next.letters_agree):
                return True
            return (
                numbers_run_on
                and not claim.sender
                and not as_next.letters_agree
                and (claim.is_pass or claim.score is None)
            )
        if claim.sender in self.seats or (as_next and as_next.letters_agree is not False):
            return False
        if claim.sender:
            return not as_next and _shows_partners_rack(game, game.next, claim)
        # With no senders, the partner's move shows itself by the partner's tiles.
        if (
            numbers_run_on
            and game.next is Player.A
            and not (as_next and as_next.score_agrees and not claim.is_pass)
        ):
            return True
        return not as_next and _shows_partners_rack(game, game.next, claim)

    def _play(self, claim: Claim) -> None:
        before = self.game
        accepted = claim.line < self._as_played_until
        verdict = judge(before, claim, self._vocabulary, self._later(), accepted)
        if verdict.game is None:
            if mended := self._sent_again(claim):
                self._note_correction(before, mended, answered=mended is not self._ahead[0])
                self._ahead.remove(mended)
                self._play(mended)
            else:
                self._stop = verdict.findings
            return
        self.game = verdict.game
        turn = self.game.turns[-1]
        if claim.sender and turn.player not in self.seats.values():
            self.seats.setdefault(claim.sender, turn.player)
        if claim.number not in (None, turn.number):
            message = _("This is turn %(true)d, not %(said)d.", true=turn.number, said=claim.number)
            verdict.notes.append(
                Finding.at(before, claim, Kind.NUMBER, message, turn.number, claim.number)
            )
        verdict.findings = [one for one in verdict.findings if not self._is_carried_over(one)]
        self._steps.append(_Step(claim, before, turn, verdict))

    def _sent_again(self, claim: Claim) -> Claim | None:
        """A later message that mends a move which can't be played."""
        for later in self._later():
            same_sender = later.sender == claim.sender
            same_turn = later.number == self.game.turn_number
            at_once = later is self._ahead[0] and later.number is None and bool(claim.sender)
            seat_is_free = later.sender not in self.seats and not self._steps
            if (same_sender or seat_is_free) and (same_turn or at_once):
                reading = best_reading(self.game, later)
                if reading and (
                    (same_sender and claim.sender and reading.letters_agree is not False)
                    or (later.apologises and not reading.slips)
                    or (reading.letters_agree and not reading.slips)
                ):
                    return later
        return None

    def _is_carried_over(self, finding: Finding) -> bool:
        """A letter kept by mistake is copied from turn to turn, and is still the one slip."""
        if finding.kind is not Kind.LETTERS or len(self._steps) < 2:
            return False
        last = self._steps[-2]
        if not last.claim.letters.readings:
            return False
        true, written = str(finding.expected).replace("+", ""), str(finding.found)
        true_before = last.turn.kept + last.turn.drawn
        return same_tiles(true + last.claim.letters.readings[0], written + true_before)

    def _repeat(self, index: int, claim: Claim) -> None:
        step = self._steps[index]
        by_its_player = claim.sender == step.claim.sender or not step.claim.sender
        reading = best_reading(step.before, claim)
        if not (by_its_player and reading and _changes(step, claim, reading)):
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
            self._steps.append(_Step(answer.claim, self.game, after.turns[-1], verdict))
            self.game = after

    def _rewind(self, index: int, claim: Claim) -> list[_Step]:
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


def _changes(step: _Step, claim: Claim, reading: Reading) -> bool:
    """Whether a move sent again says something new."""
    first = step.claim
    if claim.certainty is not Certainty.SURE and reading.slips:
        return False
    return (
        claim.position != first.position
        or claim.score not in (None, first.score)
        or (reading.letters_agree is not None and claim.letters != first.letters)
        or (claim.word != first.word and reading.turn.move.word != step.turn.move.word)
    )


def _shows_partners_rack(game: Game, player: Player, claim: Claim) -> bool:
    """Every tile of a rack is either in the word or among the letters for the next turn."""
    if not claim.letters.readings:
        return False
    shown = claim.word.upper() + claim.letters.readings[0] + 2 * JOKER
    own, partners = (len(without(game.racks[one], shown)) for one in (player, player.partner))
    return partners == 0 and own > 1
