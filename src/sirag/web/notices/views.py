"""Giving an address, verifying it, and unsubscribing."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from sirag.language import _, language
from sirag.web.games.in_contest import is_archived, require_not_archived
from sirag.web.games.models import Seat
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.limits import rates
from sirag.web.links import absolute, new_token
from sirag.web.notices.models import Letter
from sirag.web.notices.unsubscribing import wording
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
    if request.method == "POST":
        require_not_archived(seat.game)
    posted = request.POST if request.method == "POST" and settings.EMAIL_HOST else None
    form = AddressForm(posted, initial={"email": seat.email})
    if form.is_valid():
        if form.has_changed() or not seat.wants_mail:
            if email := form.cleaned_data["email"]:
                rates.count_visitor(rates.Limit.MAILS, request)
                rates.count(rates.Limit.MAILS_TO_ONE, email.lower())
            _set_address(seat, email)
        messages.success(request, _("Saved."))
        return redirect("notices", seat.token)
    context = {
        "seat": seat,
        "form": form,
        "notices": seat.notices.order_by("-pk")[:30],
        "is_archived": is_archived(seat.game),
    }
    return render(request, "notices/notices.html", context)


@transaction.atomic
def _set_address(seat: Seat, email: str) -> None:
    seat.email, seat.wants_mail, seat.language = email, False, language()
    seat.mail_key = new_token() if email else ""
    seat.save(update_fields=["email", "wants_mail", "language", "mail_key"])
    if email:
        body = _(
            "%(name)s plays Scrabble on Sirag, and asks to be told at this address "
            "when it is their turn.\n\n"
            "If you agree, open this link: %(link)s\n\n"
            "If not, there is nothing to do: you will get no more e-mail.",
            name=seat.name,
            link=absolute(reverse("verify", args=[seat.mail_key])),
        )
        Letter.objects.create(to=email, subject=_("Sirag: confirm your address"), body=body)


@form_page
def verify(request: HttpRequest, key: str) -> HttpResponse:
    seat = _seat_with(key)
    if request.method != "POST":
        return ask(
            request, _("Get e-mail about %(name)s's game?", name=seat.name), _("Yes, send it")
        )
    Seat.objects.filter(mail_key=key).exclude(email="").update(wants_mail=True)
    return say(request, _("The address is confirmed"), _("We will write when the game needs you."))


# A mail program posts here by itself (RFC 8058), with no cookie. The key is the proof.
@csrf_exempt
@form_page
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    words = wording(_seat_with(key))
    if request.method != "POST":
        return ask(request, words.question, _("Yes, stop it"), words.way_back)
    Seat.objects.filter(mail_key=key).update(wants_mail=False)
    return say(request, _("Done"), f"{words.done} {words.way_back}")


def _seat_with(key: str) -> Seat:
    """In a contest, all the games of one player share a key."""
    return get_list_or_404(Seat.objects.filter(mail_key=key)[:1])[0]
