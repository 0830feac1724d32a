"""Starting a practice game, taking a move back, and hints."""

import random
from dataclasses import asdict
from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from sirag.engine.levels import Level
from sirag.language import _
from sirag.rules import Player, TileString
from sirag.web.coach import partner
from sirag.web.coach.asking import hint_job
from sirag.web.coach.hints import hints_found
from sirag.web.coach.kind_strings import kind_string
from sirag.web.coach.live import free_string, refuse_hint_in
from sirag.web.coach.views.exercising import guided_board
from sirag.web.games import cookies
from sirag.web.games.actions.playing import require_turn
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, number, seat_page
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.fields import NAME_LENGTH, LineField, StringField, gettext_lazy
from sirag.web.pages.responses import READ, WRITE, bound, form_page, wants_json


class PracticeForm(forms.Form):
    """Nothing is required: the home page's door posts it empty."""

    name = LineField(
        label=gettext_lazy("What is your name?"), max_length=NAME_LENGTH, required=False
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("How hard?"),
        coerce=int,
        choices=lambda: list(partner.levels().items()),
        required=False,
    )
    colour = forms.TypedChoiceField(
        widget=forms.HiddenInput,
        coerce=Player,
        choices=[(player, player) for player in Player],
        required=False,
        empty_value=Player.A,
    )
    string = StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy("Leave it empty for a fresh one."),
        required=False,
    )


@form_page
def practice(request: HttpRequest) -> HttpResponse:
    seats = _practice_on(request)
    named = (seat.name for seat in seats if seat.name != _("Me"))
    name = cookies.own_name(request) or next(named, "")
    form = bound(PracticeForm, request, initial={"name": name})
    if form.is_valid():
        count_visitor(Limit.NEW_GAMES, request)
        given = form.cleaned_data
        given["name"] = given["name"] or name or _("Me")
        given["level"] = given["level"] or Level.FOLLOWING
        try:
            return redirect(_seat_for(seats, **given))
        except Refused as refusal:
            form.add_error("string", str(refusal))
    return render(request, "coach/practice.html", {"form": form})


def _practice_on(request: HttpRequest) -> list[Seat]:
    """The phone's seats, the one used last first."""
    tokens = cookies.tokens(request)
    seats = Seat.objects.filter(token__in=tokens, role__in=PLAYERS, game__practice_level__gt=0)
    return sorted(seats.select_related("game"), key=lambda seat: tokens.index(seat.token))


def _seat_for(
    seats: list[Seat], name: str, level: int, colour: Player, string: TileString | None
) -> Seat:
    if string:
        return partner.start_practice(name, level, string, colour)
    practised = [seat for seat in seats if seat.name in (name, _("Me"))]
    for seat in practised:
        # Going in and out of the door would otherwise fill the home page with empty games.
        is_same = (seat.name, seat.role, seat.game.practice_level) == (name, colour, level)
        if is_same and not seat.game.event_count:
            return seat
    is_beginner = level in (Level.FOLLOWING, Level.EASY) and not any(map(_has_won, practised))
    draw = partial(kind_string, random.Random(), colour) if is_beginner else TileString.shuffled
    return partner.start_practice(name, level, free_string(draw), colour)


def _has_won(seat: Seat) -> bool:
    return seat.game.summary.winner is seat.player


@seat_page(PLAYERS, WRITE)
def take_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    partner.take_back(seat, number(request, "version"))
    return redirect(seat)


@seat_page(PLAYERS, READ)
def hint(request: HttpRequest, seat: Seat) -> HttpResponse:
    state = State.of(seat.game)
    try:
        refuse_hint_in(state)
        require_turn(state, Player(seat.role))
    except Refused as refusal:
        if wants_json(request):
            return JsonResponse({"detail": str(refusal)}, status=409)
        raise
    job = hint_job(state)
    hints = hints_found(job, state.game)
    if wants_json(request):
        found = {"version": state.version, "hints": list(map(asdict, hints))}
        return JsonResponse(found | {"hasFailed": job.has_failed})
    context = {"title": _("Hint"), "back": seat.get_absolute_url(), "job": job}
    if not hints:
        return render(request, "coach/waiting.html", context)
    return render(request, "coach/hint.html", context | guided_board(request, state.game, hints))
