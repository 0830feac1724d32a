"""The link under a message. Messages get passed on, so it is the read-only one."""

from functools import wraps

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from sirag.language import _
from sirag.web.games import cookies
from sirag.web.games.actions import rematches
from sirag.web.games.models import Role, Seat
from sirag.web.games.views.access import PLAYERS, is_open
from sirag.web.pages.errors import refusal
from sirag.web.pages.responses import READ, View
from sirag.web.storage import quick_rows


def own_seat_first(page: View) -> View:
    """On a phone that has a seat at the game, the read-only link opens that seat."""

    @wraps(page)
    def either(request: HttpRequest, token: str) -> HttpResponseBase:
        for link in quick_rows(Seat, "token = %s AND role = %s", token, Role.VIEWER.value):
            if request.method in READ and (seat := _held_seat(request, link)):
                return redirect(seat)
            if not is_open(link):
                sentence = _(
                    "This game can't be watched yet. If you play in it, open your own link."
                )
                return refusal(request, 404, sentence)
        return page(request, token)

    return either


def _held_seat(request: HttpRequest, link: Seat) -> Seat | None:
    """Where siblings play each other, a message is for the one who is awaited."""
    held = cookies.tokens(request)
    held += rematches.invitations(held)
    seats = [
        seat for seat in link.game.seat.values() if seat.role in PLAYERS and seat.token in held
    ]
    seats.sort(key=lambda seat: (seat.role not in link.game.awaited, held.index(seat.token)))
    return seats[0] if seats else None
