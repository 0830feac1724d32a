"""Asking for notices, on the phone or by e-mail, and stopping them."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_list_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt

from sirag.language import _
from sirag.web.channels import addresses, subscriptions
from sirag.web.channels.message import BadAddress
from sirag.web.channels.models import Channel, Consent
from sirag.web.channels.outbox import queue
from sirag.web.games import phones
from sirag.web.games.actions.presence import changing_recipient
from sirag.web.games.models import Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.limits import rates
from sirag.web.notices.unsubscribing import wording
from sirag.web.pages.errors import refusal
from sirag.web.pages.fields import gettext_lazy
from sirag.web.pages.responses import READ, WRITE, ask, form_page, say


class AddressForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        help_text=gettext_lazy("A parent's will do. Leave it empty to get no e-mail."),
        max_length=254,
        required=False,
    )


@seat_page(PLAYERS, READ + WRITE)
def notices(request: HttpRequest, seat: Seat) -> HttpResponse:
    channel = addresses.chosen(seat.recipient)
    posted = request.POST if request.method == "POST" and settings.EMAIL_HOST else None
    form = AddressForm(posted, initial={"email": channel.address if channel else ""})
    if form.is_valid():
        if form.has_changed() or not (channel and channel.consent == Consent.GIVEN):
            if email := form.cleaned_data["email"]:
                rates.count_visitor(rates.Limit.MAILS, request)
                rates.count(rates.Limit.MAILS_TO_ONE, email.lower())
            _set_address(seat, email)
        messages.success(request, _("Saved."))
        return redirect("notices", seat.token)
    context = {
        "seat": seat,
        "form": form,
        "channel": channel,
        "switch": phones.switch(request, seat),
        "notices": seat.notices.order_by("-pk")[:30],
        "is_open": seat.game.phase.allows(Deed.KEEP_IN_TOUCH),
    }
    return render(request, "notices/notices.html", context)


def _set_address(seat: Seat, email: str) -> None:
    with changing_recipient(seat) as recipient:
        if channel := addresses.choose(recipient, email):
            queue("consent", [(channel, seat.pk)])


@seat_page(PLAYERS, WRITE)
def push(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A page's script turns them on, with what the browser gave it. A form turns them off."""
    if "off" in request.POST:
        phones.turn_off(request, seat)
        return redirect("notices", seat.token)
    if not phones.switch(request, seat):
        return refusal(request, 409, _("Notices on the phone don't work in this game."))
    response = JsonResponse({})
    try:
        given = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
        phones.turn_on(request, response, seat, subscriptions.checked(*given))
    except (BadAddress, Refused) as fault:
        return refusal(request, 422, str(fault))
    return response


@form_page
def verify(request: HttpRequest, key: str) -> HttpResponse:
    seat = _seat_with(key)
    if request.method != "POST":
        return ask(
            request, _("Get e-mail about %(name)s's game?", name=seat.name), _("Yes, send it")
        )
    Channel.objects.filter(key=key).update(consent=Consent.GIVEN)
    return say(request, _("The address is confirmed"), _("We will write when the game needs you."))


# A mail program posts here by itself (RFC 8058), with no cookie. The key is the proof.
@csrf_exempt
@form_page
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    words = wording(_seat_with(key))
    if request.method != "POST":
        return ask(request, words.question, _("Yes, stop it"), words.way_back)
    Channel.objects.filter(key=key).update(consent=Consent.WITHDRAWN)
    return say(request, _("Done"), f"{words.done} {words.way_back}")


def _seat_with(key: str) -> Seat:
    """In a contest, all the games of one person share a channel."""
    return get_list_or_404(Seat.objects.filter(recipient__channels__key=key)[:1])[0]
