"""From the tokens that a phone holds to its seats."""

from django.db.models import Q

from sirag.web.games.actions import seating
from sirag.web.games.models import Role, Seat


def seat_named_by(token: str) -> Seat | None:
    """In any way at all, so it says nothing about what the token may do."""
    named = Q(token=token) | Q(invitation=token) | Q(wanted_token=token)
    former = Seat.objects.filter(former_tokens__token=token)
    return Seat.objects.filter(named).first() or former.first()


def held_seats(tokens: list[str]) -> list[Seat]:
    seating.take_back(tokens)
    found = Seat.objects.filter(Q(token__in=tokens) | Q(wanted_token__in=tokens))
    return [
        seat if seat.token in tokens else _stand_in(seat) for seat in found.select_related("game")
    ]


def _stand_in(wanted: Seat) -> Seat:
    """Whoever has asked for a seat back only watches, until the partner has agreed. Never saved."""
    return Seat(game=wanted.game, role=Role.VIEWER, token=str(wanted.wanted_token))
