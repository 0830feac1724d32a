"""From a link to its seat, for the pages that each role may use."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from sirag.web.games.held_seats import held_seats
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.refusals import Gone, Refused
from sirag.web.pages.errors import refusal
from sirag.web.pages.responses import View
from sirag.web.storage import quick_rows

EVERYONE = tuple(Role)
PLAYERS = (Role.A, Role.B)


def find_seat(token: str) -> Seat | None:
    for seat in quick_rows(Seat, "token = %s", token):
        for stored in quick_rows(StoredGame, "id = %s", seat.game_id):
            seat.game = stored
            return seat if is_open(seat) else None
    return None


def seat_in_the_app(token: str) -> Seat | None:
    """Also one that was given to someone else, or is asked back. Its own token is the quick way."""
    seat = find_seat(token) or next(iter(held_seats([token])), None)
    return seat if seat and is_open(seat) and not is_at_the_desk(seat) else None


def is_open(seat: Seat) -> bool:
    return seat.role != Role.VIEWER or seat.game.is_viewable


def is_at_the_desk(seat: Seat) -> bool:
    """The arbiter's seat of a contest game opens by account, not by its link alone."""
    return seat.role == Role.ARBITER and bool(seat.game.panel_id)


def seat_page(roles: tuple[Role, ...], methods: tuple[str, ...]) -> Callable[[View], View]:
    """The view gets the seat instead of its token. A refused action is shown on the game page."""

    def decorate(view: View) -> View:
        @wraps(view)
        @require_http_methods(list(methods))
        def page(request: HttpRequest, token: str, **rest: Any) -> HttpResponseBase:
            seat = find_seat(token)
            if not seat:
                raise Http404
            if seat.role not in roles:
                raise PermissionDenied
            if seat.role == Role.ARBITER and (panel := seat.game.panel):
                if not request.user.is_authenticated:
                    return redirect_to_login(request.get_full_path())
                if not panel.arbiters.filter(pk=request.user.pk).exists():
                    raise Http404
            return _answer(view, request, seat, rest)

        return page

    return decorate


def _answer(view: View, request: HttpRequest, seat: Seat, rest: dict[str, Any]) -> HttpResponseBase:
    try:
        return view(request, seat, **rest)
    except Gone as gone:
        return refusal(request, 404, str(gone))
    except Refused as refused:
        messages.error(request, str(refused))
        return redirect(seat)


def number(request: HttpRequest, name: str) -> int:
    sent = request.POST if request.method == "POST" else request.GET
    try:
        return int(sent.get(name, ""))
    except ValueError:
        raise BadRequest from None
