"""The pages of a game that the server draws: the arbiter's, the history, and the files."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from sirag.rules import Player
from sirag.sheet.typesetting import Format
from sirag.web.games import cookies, story
from sirag.web.games.actions import presence
from sirag.web.games.actions.undoing import undoable
from sirag.web.games.disputes import dispute_of
from sirag.web.games.downloads import game_file_response, gcg_response, sheet_response
from sirag.web.games.held_seats import seat_named_by
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.phase import Deed
from sirag.web.games.state import State
from sirag.web.games.views.access import EVERYONE, PLAYERS, is_at_the_desk, seat_page
from sirag.web.pages import browser_files
from sirag.web.pages.responses import READ, WRITE

# The read-only link gets passed on, and must not say when a child is away from home.
_NOT_FOR_VIEWERS = (EventKind.AWAY, EventKind.BACK)


def page_context(request: HttpRequest, seat: Seat, state: State) -> dict[str, Any]:
    """What the pages of a game have in common."""
    stored = state.stored
    return {
        "seat": seat,
        "me": seat.player,
        "here": seat.get_absolute_url(),
        "stored": stored,
        "state": state,
        "game": state.game,
        "record": state.record,
        "names": stored.names,
        "today": timezone.localdate(),
        "story": story,
        "Deed": Deed,
        "absences": [] if seat.role == Role.VIEWER else state.absences,
    }


@require_safe
def game(request: HttpRequest, token: str) -> HttpResponseBase:
    """For all but an arbiter it is the app, which asks what the token opens."""
    seat = seat_named_by(token)
    if not seat:
        raise Http404
    if seat.role == Role.ARBITER:
        return _for_the_arbiter(request, token)
    return browser_files.app_page(request)


@seat_page((Role.ARBITER,), READ)
def _for_the_arbiter(request: HttpRequest, seat: Seat) -> HttpResponse:
    state = State.of(seat.game)
    context = {"dispute": dispute_of(state), "undoable": undoable(state)}
    response = render(
        request, "games/arbitrating.html", page_context(request, seat, state) | context
    )
    if not is_at_the_desk(seat):
        cookies.remember(request, response, seat)
    return response


@seat_page((Role.ARBITER,), WRITE)
def set_way(request: HttpRequest, seat: Seat) -> HttpResponse:
    player = request.POST.get("player")
    if player not in PLAYERS:
        raise BadRequest
    presence.set_on_paper(seat.game_id, Player(player), "on_paper" in request.POST, by=seat.role)
    return redirect(seat)


@seat_page(EVERYONE, READ)
def history(request: HttpRequest, seat: Seat) -> HttpResponse:
    state = State.of(seat.game)
    unseen = _NOT_FOR_VIEWERS if seat.role == Role.VIEWER else ()
    context = {"moments": [moment for moment in state.history if moment.event.kind not in unseen]}
    return render(request, "games/history.html", page_context(request, seat, state) | context)


@seat_page(EVERYONE, READ)
def sheet(request: HttpRequest, seat: Seat, form: Format) -> HttpResponse:
    return sheet_response(request, seat.game, form)


@seat_page(EVERYONE, READ)
def game_file(request: HttpRequest, seat: Seat) -> HttpResponse:
    return game_file_response(State.of(seat.game).record)


@seat_page(EVERYONE, READ)
def gcg(request: HttpRequest, seat: Seat) -> HttpResponse:
    return gcg_response(State.of(seat.game).record)
