"""A player's options: absences, contact, phrases and paper."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sirag.language import _
from sirag.rules import Player
from sirag.web.games.actions import presence
from sirag.web.games.forms import AbsenceForm, PhoneForm
from sirag.web.games.models import Role, Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, actor, back_to_game, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.pages.responses import READ, WRITE


@seat_page(PLAYERS, READ)
def options(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _options_page(request, seat)


def _options_page(
    request: HttpRequest, seat: Seat, **wrong: AbsenceForm | PhoneForm
) -> HttpResponse:
    forms = {"absence_form": AbsenceForm(), "phone_form": PhoneForm(initial={"phone": seat.phone})}
    context = page_context(request, seat, State.of(seat.game)) | forms | wrong
    return render(request, "games/options.html", context, status=422 if wrong else 200)


@seat_page(PLAYERS, WRITE)
def say(request: HttpRequest, seat: Seat) -> HttpResponse:
    acting = actor(request, seat)
    presence.say(acting, request.POST.get("phrase", ""))
    if acting.for_partner:
        messages.success(request, _("Saved."))
    elif not seat.partner.on_paper:
        messages.success(request, _("Your partner will see it."))
    return back_to_game(request, seat)


@seat_page(PLAYERS, WRITE)
def away(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = AbsenceForm(request.POST)
    if "back" in request.POST:
        if not form.is_valid():
            raise Refused(_("The game has changed meanwhile. Look at it again."))
        presence.end_absence(actor(request, seat), **form.cleaned_data)
        return back_to_game(request, seat)
    if form.is_valid():
        try:
            presence.announce_absence(actor(request, seat), **form.cleaned_data)
            return back_to_game(request, seat)
        except Refused as refusal:
            form.add_error("last", str(refusal))
    return _options_page(request, seat, absence_form=form)


@seat_page(PLAYERS, WRITE)
def phone(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = PhoneForm(request.POST)
    if not form.is_valid():
        return _options_page(request, seat, phone_form=form)
    presence.set_phone(seat, form.cleaned_data["phone"])
    messages.success(request, _("Saved."))
    return redirect("options", seat.token)


@seat_page((*PLAYERS, Role.ARBITER), WRITE)
def paper(request: HttpRequest, seat: Seat) -> HttpResponse:
    whose = seat.player or request.POST.get("player")
    if whose not in PLAYERS:
        raise BadRequest
    presence.set_on_paper(seat.game_id, Player(whose), "on_paper" in request.POST, by=seat.role)
    return redirect(seat)
