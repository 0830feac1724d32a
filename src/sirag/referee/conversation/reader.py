"""Reads a conversation from its first line to its last."""

from collections.abc import Sequence
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.utterances import Utterance
from sirag.notation.moves import read_message
from sirag.notation.moves.phrases import SMALL_WORDS
from sirag.referee.conversation import closing_talk, fragments, move_cases, talk_cases
from sirag.referee.conversation.draft import Draft
from sirag.referee.conversation.thread import Thread
from sirag.referee.conversation.unread import Unread
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import best_reading
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player

MOST_REMARKS = 30_000
"""Lines of talk that are weighed against the moves. A long game has a few hundred."""


class Sorted(NamedTuple):
    rows: list[Claim]
    notes: list[Finding]
    senders: dict[Player, str]


def sort_out(
    start: Game,
    rows: Sequence[Claim],
    utterances: Sequence[Utterance],
    vocabulary: Vocabulary,
    as_played_until: int = 0,
) -> Sorted:
    """The conversation goes on from `rows`."""
    thread = Thread(_with_telling_senders(utterances))
    draft = Draft(start, thread, vocabulary, as_played_until)
    for at, row in enumerate(rows):
        if row.is_void:
            draft.asides.setdefault(len(draft.steps), []).append(row)
        elif not draft.attempt(row, rows[at + 1 :][:8]):
            draft.stuck = list(rows[at:])
            break
    if not draft.stuck:
        _Reader(draft).read()
    if not draft.stuck:
        closing_talk.ask_about(draft)
    return Sorted(_rows(draft), draft.notes, _senders(draft))


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._remarks = 0
        self._no_move: dict[str, Game] = {}
        """For each glimpse, the position in which it could not be played."""
        self._read_in_full = 0

    def read(self) -> None:
        draft = self._draft
        for utterance in draft.thread:
            text = utterance.text
            is_a_remark = bool(text) and talk_cases.is_worth_hearing(draft, utterance)
            is_a_part = bool(text) and fragments.may_be_a_fragment(utterance)
            is_weighed = (is_a_remark or is_a_part) and self._has_time(utterance)
            is_heard = is_weighed and self._heard(utterance, is_a_remark, is_a_part)
            if utterance.claim and not is_heard:
                self._take(utterance.claim)
            if draft.stuck:
                break

    def _take(self, claim: Claim) -> None:
        if claim.is_glimpse:
            self._look_closer(claim)
        else:
            move_cases.take(self._draft, claim)

    def _is_a_move(self, claim: Claim | None) -> bool:
        if not (claim and claim.certainty):
            return False
        reading = self._draft.as_next(claim)
        # In `la K7, 15` the word is on another line, even where LA would score 15.
        is_proved = reading and reading.is_borne_out and not claim.text.startswith(claim.word)
        if not reading or (claim.word in SMALL_WORDS and not is_proved):
            return False
        return bool(claim.sender) or not claim.apologises

    def _heard(self, utterance: Utterance, is_a_remark: bool, is_a_part: bool) -> bool:
        """Whether the line was a part of a move, or a word on one."""
        draft = self._draft
        if self._is_a_move(utterance.claim):
            return False
        if is_a_part and (claim := fragments.gathered(draft, utterance)):
            move_cases.take(draft, claim)
            return True
        return is_a_remark and talk_cases.hear(draft, utterance)

    def _has_time(self, utterance: Utterance) -> bool:
        self._remarks += 1
        if self._remarks == MOST_REMARKS:
            message = _("There is too much talk: from here on I read only whole moves.")
            self._draft.note(Claim("", line=utterance.line), Kind.LEFT_OUT, message)
        return self._remarks < MOST_REMARKS

    def _look_closer(self, glimpse: Claim) -> None:
        """Its sentence is read in full only if the position and the word can be played."""
        draft = self._draft
        if self._no_move.get(glimpse.move) is draft.game or self._read_in_full == glimpse.line:
            return
        if not best_reading(draft.game, glimpse):
            self._no_move[glimpse.move] = draft.game
            return
        self._read_in_full = glimpse.line
        for claim in read_message(glimpse.text, glimpse.line, glimpse.sender):
            if not draft.stuck:
                move_cases.take(draft, claim._replace(certainty=Certainty.FAINT))


def _rows(draft: Draft) -> list[Claim]:
    rows = []
    for index, step in enumerate(draft.steps):
        rows += [*draft.asides.get(index, ()), step.claim]
    rows += draft.asides.get(len(draft.steps), ())
    if draft.stuck:
        rest = (one for _at, one in draft.thread.after(len(draft.thread.utterances)))
        rows += Unread(len(draft.steps), draft.stuck, draft.seats).rows(rest)
    return rows


def _senders(draft: Draft) -> dict[Player, str]:
    senders = {seat: name for name, seat in draft.seats.items()}
    for index, row in enumerate(draft.stuck, len(draft.steps)):
        if row.sender and row.sender not in senders.values():
            senders.setdefault(list(Player)[index % 2], row.sender)
    return {seat: name for seat, name in senders.items() if name not in ("A", "B")}


def _with_telling_senders(said: Sequence[Utterance]) -> Sequence[Utterance]:
    """Where one person sent on both players' moves, the sender says nothing of whose a move is."""
    claims = [one.claim for one in said if one.claim and one.claim.certainty and one.claim.is_whole]
    moves = {claim.move.upper(): claim for claim in claims if claim.tone <= Tone.PASSING}.values()
    senders, numbers = {one.sender for one in moves}, [one.number for one in moves if one.number]
    is_one_side = len(numbers) > 1 and len(set(numbers)) in (1, len(numbers))
    if len(moves) < 3 or len(senders) > 1 or senders == {""} or is_one_side:
        return said
    return [
        one._replace(sender="", claim=one.claim and one.claim._replace(sender="")) for one in said
    ]
