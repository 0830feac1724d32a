"""The arbiter gives a ruling, after seeing what it will do.

It is the desk's page, because in a contest a ruling also rests on what has come in.
"""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sirag.language import _
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.turn import turn_index
from sirag.web.desk.actions import results
from sirag.web.desk.dossiers import dossier_of
from sirag.web.desk.models import Pairing
from sirag.web.games import typed_moves
from sirag.web.games.actions import mediation
from sirag.web.games.forms import RulingForm
from sirag.web.games.models import Role, Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import number, seat_page
from sirag.web.games.views.pages import page_context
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
    pairing = Pairing.objects.filter(game=seat.game).first()
    if "events" not in request.POST:
        context = page_context(request, seat, state) | _preview(state, pairing, ruling, move)
        return render(request, "desk/ruling.html", context | {"form": form})
    events = number(request, "events")
    if pairing:
        revision = number(request, "revision") if "revision" in request.POST else None
        results.rule(pairing, ruling, events, revision, move)
    else:
        mediation.rule(seat.game_id, ruling, events, move)
    return redirect(seat)


def _preview(
    state: State, pairing: Pairing | None, ruling: Ruling, move: Move | None
) -> dict[str, object]:
    """The same steps as giving the ruling, on a state that is never saved."""
    trial, dossier = State.of(state.stored), dossier_of(pairing) if pairing else None
    if dossier:
        results.prepare_for(ruling, trial, dossier)
    before = trial.game
    mediation.give(trial, ruling, move)
    return {
        "ruling": ruling,
        "decision": replace(ruling, reason=""),
        "revision": dossier.revision if dossier else None,
        "moves_come_in": len(before.turns) - len(state.game.turns),
        "before": before,
        "after": trial.record,
        "reopens": trial.history[-1].event.facts.get("reopens"),
    }
