"""A move that can't be played stops the game, unless the messages after it put it right."""

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.notation.conversation.remarks import read_remark
from sirag.referee.conversation.amendments import Afterthought, amended
from sirag.referee.conversation.draft import Draft
from sirag.referee.conversation.retractions import takes_back
from sirag.referee.reading import best_reading

_REACH = 24


def play(draft: Draft, claim: Claim) -> None:
    if draft.attempt(claim):
        return
    for rescue in (_corrected_in_words, _sent_again, _answers_a_correction, _taken_back):
        if rescue(draft, claim):
            return
    draft.stuck = [claim]


def _corrected_in_words(draft: Draft, claim: Claim) -> bool:
    """`A8 LOTUS 18`, then `*8A`."""
    mended, used = claim, list[int]()
    for count, (at, text) in enumerate(_talk_of(draft, claim.sender)):
        remark = read_remark(text)
        new = amended(Afterthought(draft, draft.game, mended, remark, count == len(used)))
        if new and new.is_sure:
            mended, used = new.claim, [*used, at]
            if best_reading(draft.game, mended):
                return _played_instead(draft, claim, mended, used)
    return False


def _sent_again(draft: Draft, claim: Claim) -> bool:
    """`Tur 3. H4 VENIY 40`, then `Tur 3. H4 VENIT 40`."""
    for count, (at, later) in enumerate(draft.thread.witnesses()):
        if _mends(draft, claim, later, at_once=not count):
            return _played_instead(draft, claim, later, [at], answered=bool(count))
    return False


def _mends(draft: Draft, claim: Claim, later: Claim, at_once: bool) -> bool:
    same_sender = later.sender == claim.sender
    is_this_turn = later.number == draft.game.turn_number or (
        at_once and later.number is None and bool(claim.sender or later.apologises)
    )
    if not (is_this_turn and (same_sender or not draft.steps)):
        return False
    if not (reading := best_reading(draft.game, later)):
        return False
    if same_sender and claim.sender and reading.letters_agree is not False:
        return True
    is_alike = later.position == claim.position or later.word == claim.word
    return not reading.slips and bool(
        later.apologises or reading.letters_agree or (is_alike and reading.score_agrees)
    )


def _answers_a_correction(draft: Draft, claim: Claim) -> bool:
    """The partner's `CLNO` was read as CLON, and `*CLON` came only after the answer."""
    if not draft.steps:
        return False
    last = draft.steps[-1]
    for at, text in _talk_of(draft, last.claim.sender):
        new = amended(Afterthought(draft, last.before, last.claim, read_remark(text), True))
        there = best_reading(last.before, new.claim) if new and new.is_sure else None
        if new and there and best_reading(there.game, claim):
            draft.thread.use(at)
            draft.replace(len(draft.steps) - 1, new.claim)
            return not draft.stuck and draft.attempt(claim)
    return False


def _taken_back(draft: Draft, claim: Claim) -> bool:
    """`H4 VENIY`, then `nu stai, nu pun aia`."""
    for count, (at, text) in enumerate(_talk_of(draft, claim.sender)):
        if takes_back(read_remark(text), claim, is_next=not count):
            draft.thread.use(at)
            draft.withdraw(claim)
            draft.set_aside(claim, _("“%(text)s” seems to take this move back.", text=text))
            return True
    return False


def _played_instead(
    draft: Draft, claim: Claim, mended: Claim, used: list[int], answered: bool = False
) -> bool:
    draft.note_correction(mended, answered)
    draft.withdraw(claim)
    for at in used:
        draft.thread.use(at)
    if draft.attempt(mended, corrects=True):
        draft.steps[-1] = draft.steps[-1]._replace(at=used[-1])
    else:
        draft.stuck = [mended]
    return True


def _talk_of(draft: Draft, sender: str) -> list[tuple[int, str]]:
    """What the sender goes on to say, up to their next move."""
    talk = []
    for at, one in draft.thread.after(_REACH):
        if one.sender == sender and one.text:
            talk.append((at, one.text))
        elif sender and one.sender == sender and one.claim and one.claim.number:
            break
    return talk
