"""Trying a move, checking it, sending it, and ending the game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from sirag.language import _
from sirag.referee import Kind
from sirag.referee.wording import pass_warning, worked_sum
from sirag.rules import Move
from sirag.web.games import scratch, typed_moves
from sirag.web.games.actions import playing
from sirag.web.games.actions.common import Actor
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Gone, Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import (
    PLAYERS,
    actor,
    back_to_game,
    message,
    number,
    posted_move,
    seat_page,
)
from sirag.web.games.views.showing import page_context
from sirag.web.pages.board import snapshot
from sirag.web.pages.responses import READ, WRITE, wants_json


@seat_page(PLAYERS, READ)
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    return JsonResponse(scratch.opinion_on(State.of(seat.game), request.GET.get("words", "")))


@seat_page(PLAYERS, READ)
def check(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The step before sending: the move as it will be played, or why it can't be."""
    state, acting = State.of(seat.game), actor(request, seat)
    player = acting.player_in(state)
    playing.require_turn(state, player)
    verdict, reply = typed_moves.judged(state, acting, message(request))
    turn = verdict.game.turns[-1] if verdict.game else None
    context = page_context(request, seat, state) | {
        "player": player,
        "for_partner": acting.for_partner,
        "typed": message(request),
        "verdict": verdict,
        "turn": turn,
        "sum": worked_sum(turn.breakdown) if turn else "",
        "refused_words": [one for one in verdict.findings if one.kind is Kind.WORD],
        "doubts": [note for note in verdict.notes if note.kind is Kind.WORD],
        "pass_warning": pass_warning(state.game),
        "reply": reply,
    }
    return render(request, "games/check.html", context)


@seat_page(PLAYERS, WRITE)
def send(request: HttpRequest, seat: Seat) -> HttpResponse:
    acting, move, version = actor(request, seat), posted_move(request), number(request, "version")
    if wants_json(request):
        return _send_from_outbox(acting, move, version)
    playing.make_move(acting, move, version)
    if acting.for_partner:
        messages.success(request, _("Your partner's move is on the board."))
        return redirect(seat)
    return redirect(f"{seat.get_absolute_url()}?sent")


def _send_from_outbox(acting: Actor, move: Move, version: int) -> HttpResponse:
    """A refusal comes with the moves, so that the phone can see whether an earlier try arrived."""
    try:
        state = playing.make_move(acting, move, version)
    except Gone:
        raise
    except Refused as refused:
        game = State.of(acting.seat.game).game
        return JsonResponse({"detail": str(refused), **snapshot(game)}, status=409)
    return JsonResponse(snapshot(state.game))


@seat_page(PLAYERS, WRITE)
def confirm(request: HttpRequest, seat: Seat) -> HttpResponse:
    playing.confirm(actor(request, seat), number(request, "version"))
    return back_to_game(request, seat)


@seat_page(PLAYERS, READ + WRITE)
def resign(request: HttpRequest, seat: Seat) -> HttpResponse:
    acting = actor(request, seat)
    if request.method == "POST":
        playing.resign(acting, number(request, "version"))
        return back_to_game(request, seat)
    state = State.of(seat.game)
    context = {"player": acting.player_in(state), "for_partner": acting.for_partner}
    return render(request, "games/resign.html", page_context(request, seat, state) | context)
