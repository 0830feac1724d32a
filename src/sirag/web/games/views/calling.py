"""A player's side of arbitration: adding an arbiter, and calling them."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sirag.web.games.actions import appointing, mediation
from sirag.web.games.models import Seat
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, actor, back_to_game, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.limits import rates
from sirag.web.pages.fields import NAME_LENGTH, LineField, gettext_lazy
from sirag.web.pages.responses import READ, WRITE


class ArbiterForm(forms.Form):
    name = LineField(label=gettext_lazy("Arbiter's name"), max_length=NAME_LENGTH)
    email = forms.EmailField(
        label=gettext_lazy("Their e-mail, if you know it"), max_length=254, required=False
    )


@seat_page(PLAYERS, READ + WRITE)
def call_arbiter(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The page says what a call does, and only its button makes one."""
    if request.method != "POST":
        return _page(request, seat, ArbiterForm())
    action = mediation.withdraw_call if "withdraw" in request.POST else mediation.call_arbiter
    action(actor(request, seat))
    return back_to_game(request, seat)


@seat_page(PLAYERS, WRITE)
def appoint(request: HttpRequest, seat: Seat) -> HttpResponse:
    if "agree" in request.POST or "refuse" in request.POST:
        appointing.answer(actor(request, seat), agree="agree" in request.POST)
        return redirect(seat)
    form = ArbiterForm(request.POST)
    if not form.is_valid():
        return _page(request, seat, form)
    if email := form.cleaned_data["email"]:
        rates.count_visitor(rates.Limit.MAILS, request)
        rates.count(rates.Limit.MAILS_TO_ONE, email.lower())
    appointing.appoint(actor(request, seat), **form.cleaned_data)
    return redirect("call-arbiter", seat.token)


def _page(request: HttpRequest, seat: Seat, form: ArbiterForm) -> HttpResponse:
    state = State.of(seat.game)
    context = page_context(request, seat, state) | {
        "form": form,
        "yet_to_agree": appointing.yet_to_agree(state),
        "link_to_pass_on": appointing.link_to_pass_on(state, seat),
    }
    return render(request, "games/calling.html", context, status=422 if form.errors else 200)
