"""Claims with several readings: those that later moves settle, and the finding for the rest."""

from collections.abc import Sequence

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import best_reading, misfit, misfit_after
from sirag.rules import Game


def unsure(game: Game, claim: Claim) -> Finding:
    """`game` is the one before the claim."""
    labels = labels_of(claim)
    likeliest = labels[0]
    went_on = _("I went on with %(move)s.", move=likeliest) if likeliest else _("I left it out.")
    why = claim.doubt or _("I am not sure what is written here.")
    return Finding.at(game, claim, Kind.UNSURE, f"{why} {went_on}", labels, claim.text)


def not_counted(claim: Claim) -> str:
    return _("“%(text)s” looks like a move, but was not counted as one.", text=claim.text)


def is_dismissed(game: Game, void: Claim, later: Sequence[Claim]) -> bool:
    """Whether what may have been a move is now known to be none."""
    is_played_on = bool(later) and best_reading(game, later[0]) is not None
    is_nothing = not void.certainty and not best_reading(game, void)
    return void.may_settle and (is_played_on or is_nothing)


def settled(before: Game, after: Game, claim: Claim, later: Sequence[Claim]) -> Claim:
    """Without the other readings that the later rows rule out."""
    if not (claim.may_settle and later):
        return claim
    # A bare move fits many boards, so it takes its score or one more move to be a witness.
    answer = best_reading(after, later[0])
    if not (len(later) > 1 or (answer and answer.is_borne_out)):
        return claim
    own = misfit(after, later)
    others = tuple(one for one in claim.others if misfit_after(before, one, later) <= own)
    return claim._replace(others=others) if others else claim.alone


def labels_of(claim: Claim) -> list[str | None]:
    """Each reading in as few parts as tell it from the others; a copy's always with its score."""
    readings, counts = claim.readings, (2,) if claim.is_disputed else (1, 2)
    parts = [
        (one.move, "" if one.score is None else str(one.score), "".join(one.letters.readings[:1]))
        for one in readings
        if one
    ]
    count = next(
        (count for count in counts if len({one[:count] for one in parts}) == len(parts)), 3
    )
    labels = iter(" ".join(filter(None, one[:count])) for one in parts)
    if claim.is_disputed:
        # A row with a cell left empty has no move to be named by.
        return [one and (next(labels) or one.text) for one in readings]
    return [next(labels) if one else None for one in readings]
