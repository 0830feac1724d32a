"""The arbiter gives a ruling, after seeing what it will do."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from sirag.language import _
from sirag.web.games.actions import mediation
from sirag.web.games.actions.common import Refused
from sirag.web.games.forms import RulingForm
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.state import Happening, State
from sirag.web.games.views.access import number, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.pages.responses import WRITE


@seat_page((Role.ARBITER,), WRITE)
def rule(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = RulingForm(request.POST)
    if not form.is_valid():
        raise Refused(form.errors.get("word", [_("Fill in all the fields of this ruling.")])[0])
    ruling, message = form.ruling(), form.cleaned_data["message"]
    if "events" in request.POST:
        mediation.rule(seat.game_id, ruling, number(request, "events"), message)
        return redirect(seat)
    state, trial = State.of(seat.game), State.of(seat.game)
    facts = mediation.ruling_facts(state, ruling, message)
    trial.take(Happening(0, EventKind.RULED, Role.ARBITER, False, facts, timezone.now()))
    context = {"form": form, "ruling": ruling, "after": trial.record}
    return render(request, "games/ruling.html", page_context(request, seat, state) | context)
