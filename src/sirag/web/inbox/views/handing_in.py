"""A child hands a sheet in: they take its photo, and confirm the two scores that were read."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from sirag.language import _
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
from sirag.web.pages.responses import READ, WRITE, bound


@seat_page((*PLAYERS, Role.ARBITER), READ + WRITE)
def hand_in(request: HttpRequest, seat: Seat) -> HttpResponse:
    pairing, state = get_object_or_404(Pairing, game=seat.game), State.of(seat.game)
    require(state, Deed.HAND_IN)
    names = list(seat.game.names.values())
    photo, scores, advice = PhotoForm(), None, ""
    if "confirm" in request.POST:
        scores = ScoresForm(request.POST, names=names)
        if scores.is_valid():
            snapshots.hand_in(pairing, seat.role, scores.scores)
            messages.success(request, _("The sheet has reached the arbiter."))
            return redirect("hand-in", seat.token)
    elif (photo := bound(PhotoForm, request)).is_valid():
        count_visitor(Limit.UPLOADS, request)
        with shown_on(photo):
            read, advice = snapshots.take(pairing, seat.role, photo.cleaned_data["photo"], state)
            scores = ScoresForm(names=names, scores=read)
    context = {
        "seat": seat,
        "photo_form": photo,
        "scores_form": scores,
        "advice": advice,
        "photos": list(pairing.photos.defer("jpeg").order_by("-pk")),
        "is_accepted": bool(state.acceptance),
    }
    return render(request, "inbox/hand_in.html", context)
