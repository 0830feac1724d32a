"""The arbiter gives a ruling, after seeing what it will do."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from sirag.language import _
from sirag.rules import Player
from sirag.rules.ruling import RulingKind
from sirag.rules.turn import turn_index
from sirag.web.games import typed_moves
from sirag.web.games.actions import mediation
from sirag.web.games.events import Happening
from sirag.web.games.forms import RulingForm
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import number, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.pages.responses import WRITE


@seat_page((Role.ARBITER,), WRITE)
def rule(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = RulingForm(request.POST)
    if not form.is_valid():
        raise Refused(form.errors.get("word", [_("Fill in all the fields of this ruling.")])[0])
    state, ruling, move = State.of(seat.game), form.ruling(), None
    if ruling.kind is RulingKind.AS_PLAYED and (message := form.cleaned_data["message"]):
        index = turn_index(ruling.number or 0, ruling.player or Player.A)
        move = typed_moves.replacement(state, index, message, as_played=True)
    if "events" in request.POST:
        mediation.rule(seat.game_id, ruling, number(request, "events"), move)
        return redirect(seat)
    trial = State.of(seat.game)
    facts = mediation.ruling_facts(state, ruling, move)
    trial.take(Happening(0, EventKind.RULED, Role.ARBITER, False, facts, timezone.now()))
    context = {
        "form": form,
        "ruling": ruling,
        "decision": replace(ruling, reason=""),
        "after": trial.record,
        "reopens": facts.get("reopens"),
    }
    return render(request, "games/ruling.html", page_context(request, seat, state) | context)
