"""Asking for a correction, and answering one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sirag.web.games import typed_moves
from sirag.web.games.actions import consent
from sirag.web.games.actions.common import require_version
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, actor, back_to_game, message, number, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.pages.responses import READ, WRITE


@seat_page(PLAYERS, READ)
def correct(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Choose a turn and what should happen to it, and see what that would do."""
    state = State.of(seat.game)
    chosen: dict[str, Any] = {
        "index": number(request, "index") if "index" in request.GET else None,
        "typed": "" if "take_back" in request.GET else message(request),
        "as_played": bool(request.GET.get("as_played")),
        "proposed": None,
        "problem": "",
        "doubted": [],
    }
    if chosen["index"] is not None and (chosen["typed"] or "take_back" in request.GET):
        try:
            move = typed_moves.replacement(
                state, chosen["index"], chosen["typed"], chosen["as_played"]
            )
            chosen["proposed"] = consent.outcome_of(state, chosen["index"], move)
            if seat.game.may_look_up:
                chosen["doubted"] = consent.doubted_in(state, chosen["index"], chosen["proposed"])
        except Refused as refusal:
            chosen["problem"] = str(refusal)
    return render(request, "games/correct.html", page_context(request, seat, state) | chosen)


@seat_page(PLAYERS, WRITE)
def ask(request: HttpRequest, seat: Seat) -> HttpResponse:
    acting, version = actor(request, seat), number(request, "version")
    state = State.of(seat.game)
    require_version(state, version)
    if "index" in request.POST:
        index, as_played = number(request, "index"), bool(request.POST.get("as_played"))
        move = typed_moves.replacement(state, index, message(request), as_played)
        consent.ask_correction(acting, index, move, version)
    else:
        words = typed_moves.refused_words(state, acting, message(request))
        consent.ask_admission(acting, words, version)
    return back_to_game(request, seat)


@seat_page(PLAYERS, WRITE)
def answer(request: HttpRequest, seat: Seat) -> HttpResponse:
    acting, asked = actor(request, seat), number(request, "request")
    if "withdraw" in request.POST:
        consent.withdraw(acting, asked)
    else:
        consent.answer(acting, asked, number(request, "version"), agree="agree" in request.POST)
    return back_to_game(request, seat)
