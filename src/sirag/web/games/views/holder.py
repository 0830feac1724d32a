"""Asking who holds the phone, before anything is done in a player's name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from sirag.language import _
from sirag.web.games import cookies
from sirag.web.games.models import Seat
from sirag.web.pages.errors import refusal
from sirag.web.pages.responses import wants_json


def must_ask_who(request: HttpRequest, seat: Seat) -> bool:
    """A tab may have stayed open while a sibling took the phone.

    A move that `waited` for a signal was made before that, and a question can't keep a photo.
    """
    if request.method != "POST" or request.path == reverse("its-me", args=[seat.token]):
        return False
    is_exempt = request.FILES or "its_me" in request.POST or "waited" in request.POST
    return not is_exempt and cookies.is_in_other_hands(request, seat)


def ask_who(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Its button sends the same form again."""
    if wants_json(request):
        return refusal(request, 409, _("Someone else played on this phone last."))
    held = [(name, value) for name, values in request.POST.lists() for value in values]
    return render(request, "games/who.html", {"seat": seat, "held": held})
