"""Whether a claim says an earlier turn again, or puts another move in its place."""

from collections.abc import Callable
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim
from sirag.notation.conversation.small_talk import may_undo_a_move
from sirag.referee.conversation.draft import Draft, Step
from sirag.referee.reading import Reading, best_reading

_NEAR = 16


def same_move(draft: Draft, claim: Claim, as_next: Reading | None) -> int | None:
    """The earlier turn whose position and word the claim says again."""
    for index, step in reversed(list(enumerate(draft.steps))):
        if _same_pass(draft, step, claim, as_next) if claim.is_pass else _same_word(step, claim):
            return index
    return None


def _same_word(step: Step, claim: Claim) -> bool:
    is_there = claim.position in (step.claim.position, str(step.turn.position))
    return is_there and claim.word.upper() == step.claim.word.upper()


def _same_pass(draft: Draft, step: Step, claim: Claim, as_next: Reading | None) -> bool:
    """All passes look alike, so only its number, or who sent it and when, tells one again."""
    seat = draft.seats.get(claim.sender)
    if not step.claim.is_pass or seat not in (None, step.turn.player):
        return False
    if claim.number is None:
        return bool(seat) and not as_next and step is draft.steps[-1]
    there = best_reading(step.before, claim)
    return claim.number == step.turn.number and there is not None and not there.slips


def says_more(step: Step, claim: Claim, reading: Reading) -> bool:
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


class Rival(NamedTuple):
    """A claim beside an earlier turn that it might replace."""

    draft: Draft
    claim: Claim
    step: Step
    there: Reading | None
    """The claim, played in that turn."""
    is_named: bool
    """It has that turn's number."""
    is_latest: bool
    """Its sender played that turn, and the partner has not answered."""


def _numbered_again(rival: Rival) -> bool:
    """`Tur 3. H4 VENIT`, then `Tur 3. H4 VIN`."""
    is_sure = rival.claim.is_whole and rival.claim.certainty is Certainty.SURE
    return rival.is_named and rival.is_latest and bool(rival.there or is_sure)


def _apologised_for(rival: Rival) -> bool:
    """`Scuze, H4 VIN`; or `am greșit`, and then `H4 VIN`."""
    return bool(rival.there) and (rival.claim.apologises or _is_regretted(rival.draft, rival.step))


def _is_regretted(draft: Draft, step: Step) -> bool:
    since = (one for at, one in draft.thread.before(_NEAR) if at > step.at)
    own = (one.text for one in since if one.sender == step.claim.sender)
    return step is draft.steps[-1] and any(map(may_undo_a_move, own))


def _proved_by_its_letters(rival: Rival) -> bool:
    """`H4 VIN 36. ETCU+ETM`: only that turn leaves these letters."""
    there = rival.there
    return there is not None and there.is_borne_out and bool(there.letters_agree or rival.is_named)


def _scored_as_there(rival: Rival) -> bool:
    """`H4 VIN 36`. A pass scores the same anywhere."""
    return rival.there is not None and rival.there.is_borne_out and not rival.claim.is_pass


def _taken_up(rival: Rival) -> bool:
    """`H4 VIN`, which the partner answers. If not, a turn of the partner's is missing before it."""
    draft, claim, there = rival.draft, rival.claim, rival.there
    if not there or there.slips or claim.certainty is not Certainty.SURE:
        return False
    if claim.sender not in draft.seats or draft.as_next(claim):
        return False
    return (rival.is_named or not claim.is_pass) and all(
        one.number in (None, there.game.turn_number) and best_reading(there.game, one)
        for one in draft.thread.later()[:1]
    )


_Case = Callable[[Rival], bool]
_SAID_TO_REPLACE: tuple[_Case, ...] = (_numbered_again, _apologised_for, _proved_by_its_letters)
_SEEN_TO_REPLACE: tuple[_Case, ...] = (_scored_as_there, _taken_up)


class Correction(NamedTuple):
    turn: int
    is_sure: bool


def correction_by(draft: Draft, claim: Claim) -> Correction | None:
    """The earlier turn that the claim replaces with another move."""
    seat = draft.seats.get(claim.sender)
    for index, step in reversed(list(enumerate(draft.steps))):
        is_last = step is draft.steps[-1]
        is_named = claim.number == step.turn.number and seat in (None, step.turn.player)
        is_unsigned = not claim.sender and (claim.apologises or _is_regretted(draft, step))
        is_latest = is_last and (seat is step.turn.player or is_unsigned)
        is_answered = seat is step.turn.player and index == len(draft.steps) - 2
        is_meant = is_latest or (is_answered and claim.apologises)
        if not (is_named or (is_meant and claim.number is None)):
            continue
        rival = Rival(draft, claim, step, best_reading(step.before, claim), is_named, is_latest)
        if any(case(rival) for case in _SAID_TO_REPLACE):
            return Correction(index, is_sure=is_named or is_latest)
        if any(case(rival) for case in _SEEN_TO_REPLACE):
            return Correction(index, is_sure=is_named)
    return None
