"""What an address opens in the app: the `Arrival` of `browser/carriers/carrier.js`."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from pydantic import Field

from sirag.language import _
from sirag.web.games import cookies
from sirag.web.games.actions import rematches, seating
from sirag.web.games.commands import Json, Line, checked_name
from sirag.web.games.held_seats import held_seats
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.views.access import seat_in_the_app
from sirag.web.games.views.json_door import answer, json_post
from sirag.web.games.views.playing import given
from sirag.web.limits.rates import Limit, count
from sirag.web.links import TOKEN_LENGTH


class Asking(Json):
    key: str = Field(min_length=TOKEN_LENGTH, max_length=100)


class Joining(Asking):
    name: Line


@require_safe
def arrive(request: HttpRequest, token: str) -> HttpResponse:
    if invited := _invited(token):
        own = None if invited.is_invited else _own_seat(request, invited.game, rather=invited.role)
        return given(request, own) if own else _invitation(invited)
    seat = _required(next(iter(held_seats([token])), None))
    if seat.role == Role.ARBITER:
        return answer(kind="page")
    if seat.player:
        return given(request, seat)
    # The link under a message is the read-only one, since messages get passed on.
    if own := _own_seat(request, seat.game, rather=seat.game.awaited):
        return given(request, own)
    if not seat.game.is_viewable:
        sentence = _("This game can't be watched yet. If you play in it, open your own link.")
        return answer(404, detail=sentence)
    return given(request, seat)


@json_post(Joining)
def join(request: HttpRequest, token: str, sent: Joining) -> HttpResponse:
    invited = _required(_invited(token))
    if seat := seating.join(invited, checked_name(sent.name), sent.key):
        return given(request, seat)
    return _invitation(_required(_invited(token)))


@json_post(Asking)
def reclaim(request: HttpRequest, token: str, sent: Asking) -> HttpResponse:
    """The holder says that she sent this invitation."""
    invited = _required(_invited(token))
    own = _own_seat(request, invited.game, rather=invited.partner.role)
    if own and own.role != invited.role:
        return given(request, own)
    count(Limit.SEAT_REQUESTS, token)
    return given(request, _required(seat_in_the_app(seating.ask_back(invited, sent.key))))


def _required(seat: Seat | None) -> Seat:
    if not seat:
        raise Http404
    return seat


def _invited(token: str) -> Seat | None:
    return Seat.objects.filter(invitation=token).select_related("game").first()


def _invitation(invited: Seat) -> HttpResponse:
    kind = "invitation" if invited.is_invited else "taken"
    return answer(kind=kind, inviter=invited.partner.name, guest=invited.name)


def _own_seat(request: HttpRequest, stored: StoredGame, rather: str) -> Seat | None:
    """Where siblings play each other, `rather` holds the roles that the address is meant for."""
    tokens = cookies.tokens(request)
    tokens += rematches.invitations(tokens)
    seats = [seat for seat in held_seats(tokens) if seat.game_id == stored.id and seat.player]
    return min(
        seats, key=lambda seat: (seat.role not in rather, tokens.index(seat.token)), default=None
    )
