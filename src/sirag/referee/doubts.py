"""The finding for a claim that has several readings."""

from collections.abc import Sequence

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.referee.findings import Finding, Kind
from sirag.rules import Game


def unsure(game: Game, claim: Claim) -> Finding:
    """`game` is the one before the claim."""
    labels = labels_of(claim.readings)
    likeliest = labels[0]
    went_on = _("I went on with %(move)s.", move=likeliest) if likeliest else _("I left it out.")
    message = f"{claim.doubt or _('I am not sure what is written here.')} {went_on}"
    return Finding.at(game, claim, Kind.UNSURE, message, labels, claim.text)


def labels_of(readings: Sequence[Claim | None]) -> list[str | None]:
    """Each reading in as few parts as tell it from the others."""
    parts = [
        (one.move, "" if one.score is None else str(one.score), "".join(one.letters.readings[:1]))
        for one in readings
        if one
    ]
    count = next(
        (count for count in (1, 2) if len({one[:count] for one in parts}) == len(parts)), 3
    )
    labels = iter(" ".join(filter(None, one[:count])) for one in parts)
    return [next(labels) if one else None for one in readings]
