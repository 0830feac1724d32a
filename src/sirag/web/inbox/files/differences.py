"""Where two copies of a game part. One that is only behind the other does not differ from it."""

from collections.abc import Sequence

from sirag.notation.claim import Claim
from sirag.referee.replay import Row


def first_difference(one: Sequence[Row], other: Sequence[Row]) -> int | None:
    """The place, among the game's moves, of the first that they tell differently."""
    pairs = zip(_moves(one), _moves(other), strict=False)
    return next((own.place for own, theirs in pairs if not _agree(own, theirs)), None)


def _moves(rows: Sequence[Row]) -> list[Row]:
    """A resignation counts as the last of them."""
    return [row for row in rows if not row.claim.is_void]


def _agree(one: Row, other: Row) -> bool:
    if one.claim.resigner or other.claim.resigner:
        return one.claim.resigner == other.claim.resigner
    if one.claim.is_blank or other.claim.is_blank:
        return True
    if one.turn and other.turn and not (one.claim.others or other.claim.others):
        return one.turn.move == other.turn.move and _scores_agree(one.claim, other.claim)
    # Where a row can't be read for sure, it is enough that it may say the same.
    return any(
        own_move == their_move and _scores_agree(own, theirs)
        for own_move, own in _readings(one)
        for their_move, theirs in _readings(other)
    )


def _readings(row: Row) -> list[tuple[str, Claim]]:
    written = [(claim.move.upper(), claim) for claim in row.claim.readings if claim]
    return [*written, (str(row.turn.move).upper(), row.claim)] if row.turn else written


def _scores_agree(one: Claim, other: Claim) -> bool:
    are_comparable = None not in (one.score, other.score) and not (one.is_sum or other.is_sum)
    return one.score == other.score or not are_comparable
