"""Whether a claim says an earlier turn again, changes one, or carries its slip along.

`seat` is the sender's, if known. `as_next` is the claim read as the turn that is due.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import Reading, best_reading
from sirag.referee.verdict import Verdict
from sirag.rules import Game, Player, Turn
from sirag.rules.tiles import same_tiles


class Step(NamedTuple):
    """A claim that has been played."""

    claim: Claim
    before: Game
    turn: Turn
    verdict: Verdict


def same_move(
    steps: Sequence[Step], claim: Claim, seat: Player | None, as_next: Reading | None
) -> int | None:
    """The earlier turn whose position and word the claim says again."""
    for index, step in reversed(list(enumerate(steps))):
        if not claim.is_pass:
            placed = step.claim.position, str(step.turn.position)
            if claim.position in placed and claim.word.upper() == step.claim.word.upper():
                return index
        elif step.claim.is_pass and seat in (None, step.turn.player):
            if claim.number is None:
                return index if not as_next and seat and index == len(steps) - 1 else None
            there = best_reading(step.before, claim)
            if claim.number == step.turn.number and there and not there.slips:
                return index
    return None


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


def corrected_turn(
    steps: Sequence[Step],
    claim: Claim,
    seat: Player | None,
    as_next: Reading | None,
    later: Sequence[Claim],
) -> int | None:
    """The earlier turn that the claim replaces with another move."""
    if as_next and not as_next.slips:
        return None
    is_surely_no_new_turn = seat and claim.certainty is Certainty.SURE and not as_next
    for index, step in reversed(list(enumerate(steps))):
        just_played = seat is step.turn.player and index == len(steps) - 1
        named = claim.number == step.turn.number and seat in (None, step.turn.player)
        if named and just_played and claim.is_whole and claim.certainty is Certainty.SURE:
            return index
        there = (named or (just_played and claim.number is None)) and best_reading(
            step.before, claim
        )
        if there and (claim.apologises or (named and just_played)):
            return index
        # A pass fits anywhere, so only its letters or its number can tell which turn it is.
        if not there or (claim.is_pass and not (named or there.letters_agree)):
            continue
        if there.is_borne_out or (is_surely_no_new_turn and _is_taken_up(there, later)):
            return index
    return None


def _is_taken_up(correction: Reading, later: Sequence[Claim]) -> bool:
    """If not, it was its player's next turn, and the partner's is missing before it."""
    game = correction.game
    return not correction.slips and all(
        one.number in (None, game.turn_number) and best_reading(game, one) for one in later[:1]
    )


def mending(
    game: Game, claim: Claim, later: Sequence[Claim], seated: Container[str]
) -> Claim | None:
    """A later message that mends a move which can't be played."""
    for one in later:
        same_sender = one.sender == claim.sender
        same_turn = one.number == game.turn_number
        at_once = one is later[0] and one.number is None and bool(claim.sender)
        seat_is_free = one.sender not in seated and not game.turns
        reading = (
            (same_sender or seat_is_free) and (same_turn or at_once) and best_reading(game, one)
        )
        is_alike = one.position == claim.position or one.word == claim.word
        if reading and (
            (same_sender and claim.sender and reading.letters_agree is not False)
            or (is_alike and reading.is_borne_out)
            or (not reading.slips and (one.apologises or reading.letters_agree))
        ):
            return one
    return None


def is_carried_over(steps: Sequence[Step], finding: Finding) -> bool:
    """A letter kept by mistake is copied from turn to turn, and is still the one slip."""
    if finding.kind is not Kind.LETTERS or len(steps) < 2 or not steps[-2].claim.letters.readings:
        return False
    last = steps[-2]
    true, written = str(finding.expected).replace("+", ""), str(finding.found)
    true_before = last.turn.kept + last.turn.drawn
    return same_tiles(true + last.claim.letters.readings[0], written + true_before)
