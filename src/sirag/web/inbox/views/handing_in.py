"""A child hands a sheet in: they take its photo, and confirm the two scores that were read."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from sirag.language import _
from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Pairing
from sirag.web.games.actions.common import require
from sirag.web.games.models import Role, Seat
from sirag.web.games.phase import Deed
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.inbox import snapshots
from sirag.web.inbox.forms import PhotoForm, ScoresForm
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.fields import shown_on
from sirag.web.pages.responses import READ, WRITE


@seat_page((*PLAYERS, Role.ARBITER), READ + WRITE)
def hand_in(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A photo that comes together with its scores is handed in at once."""
    pairing, state = get_object_or_404(Pairing, game=seat.game), State.of(seat.game)
    require(state, Deed.HAND_IN)
    names = list(seat.game.names.values())
    has_scores = bool(request.POST.get("A") or request.POST.get("B") or "confirm" in request.POST)
    has_photo = request.method == "POST" and "confirm" not in request.POST
    photo = PhotoForm(request.POST, request.FILES) if has_photo else PhotoForm()
    scores, advice = ScoresForm(request.POST, names=names) if has_scores else None, ""
    if photo.is_valid():
        count_visitor(Limit.UPLOADS, request)
        with shown_on(photo):
            picture = photo.cleaned_data["photo"]
            if scores is not None and scores.is_valid():
                sheets.hand_in(pairing, seat.role, picture, scores.scores)
                return _to_the_receipt(request, seat)
            read, advice = snapshots.take(pairing, seat.role, picture, state)
            scores = scores if has_scores else ScoresForm(names=names, scores=read)
    elif not has_photo and scores is not None and scores.is_valid():
        snapshots.hand_in(pairing, seat.role, scores.scores)
        return _to_the_receipt(request, seat)
    context = {
        "seat": seat,
        "photo_form": photo,
        "scores_form": None if photo.errors else scores,
        "advice": advice,
        "photos": list(pairing.photos.defer("jpeg").order_by("-pk")),
        "is_accepted": bool(state.acceptance),
    }
    return render(request, "inbox/hand_in.html", context)


def _to_the_receipt(request: HttpRequest, seat: Seat) -> HttpResponse:
    messages.success(request, _("The sheet has reached the arbiter."))
    return redirect("hand-in", seat.token)
