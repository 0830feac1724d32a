"""The photos that children have handed in, and the way from a game to its result."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.language import _
from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Pairing, Photo
from sirag.web.games.models import Role, Seat
from sirag.web.games.phase import Phase
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.pages.responses import READ, WRITE, ask, download


@seat_page((Role.ARBITER,), READ)
def to_desk(request: HttpRequest, seat: Seat) -> HttpResponse:
    pairing = get_object_or_404(Pairing, game=seat.game)
    page = reverse("result", args=[pairing.round.contest_id, pairing.pk])
    # Unless it is asked for, the result of a disputed game gives way to the dispute.
    return redirect(f"{page}?result" if seat.game.phase is Phase.MEDIATION else page)


@seat_page((*PLAYERS, Role.ARBITER), READ)
def photo(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    found = get_object_or_404(Photo, pk=number, pairing__game=seat.game)
    return download(bytes(found.jpeg), "image/jpeg", "sirag.jpg", inline=True)


@seat_page((Role.ARBITER,), READ + WRITE)
def remove_photo(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    found = get_object_or_404(Photo.objects.defer("jpeg"), pk=number, pairing__game=seat.game)
    back = reverse("result", args=[found.pairing.round.contest_id, found.pairing_id])
    if request.method != "POST":
        explanation = _("It is deleted for good, with the scores that came with it.")
        return ask(request, _("Remove this photo?"), _("Remove the photo"), explanation, back=back)
    sheets.remove_photo(found, by=seat.role)
    messages.success(request, _("The photo has been removed."))
    return redirect(back)
