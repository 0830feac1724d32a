"""A contest as its players see it: the personal page, and the photos handed in."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Entry, Pairing, Photo
from sirag.web.games.models import Role, Seat
from sirag.web.games.phase import Phase
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.pages.responses import READ, WRITE, ask, download

_NO_VIEWERS = (*PLAYERS, Role.ARBITER)


@require_safe
def personal(request: HttpRequest, token: str) -> HttpResponse:
    entry = get_object_or_404(Entry, token=token, is_erased=False)
    pairings = list(entry.pairings)
    by_game = {pairing.game_id: pairing for pairing in pairings}
    seats = entry.seats.select_related("game").prefetch_related("game__seats")
    context = {
        "entry": entry,
        "contest": entry.contest,
        "games": [(seat, by_game[seat.game_id]) for seat in seats],
        "byes": [pairing.round.number for pairing in pairings if not pairing.game],
        "today": timezone.localdate(),
    }
    return render(request, "desk/personal.html", context)


@seat_page((Role.ARBITER,), READ)
def to_desk(request: HttpRequest, seat: Seat) -> HttpResponse:
    pairing = get_object_or_404(Pairing, game=seat.game)
    page = reverse("result", args=[pairing.round.contest_id, pairing.pk])
    # Unless it is asked for, the result of a disputed game gives way to the dispute.
    return redirect(f"{page}?result" if seat.game.phase is Phase.MEDIATION else page)


@seat_page(_NO_VIEWERS, READ)
def photo(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    found = get_object_or_404(Photo, pk=number, pairing__game=seat.game)
    return download(bytes(found.jpeg), "image/jpeg", "sirag.jpg", inline=True)


@seat_page(_NO_VIEWERS, READ + WRITE)
def remove_photo(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    found = get_object_or_404(Photo.objects.defer("jpeg"), pk=number, pairing__game=seat.game)
    if seat.role not in (found.sender, Role.ARBITER):
        raise PermissionDenied
    back = reverse("hand-in", args=[seat.token])
    if seat.role == Role.ARBITER:
        back = reverse("result", args=[found.pairing.round.contest_id, found.pairing_id])
    if request.method != "POST":
        explanation = _("It is deleted for good, with the scores that came with it.")
        return ask(request, _("Remove this photo?"), _("Remove the photo"), explanation, back=back)
    sheets.remove_photo(found, by=seat.role)
    messages.success(request, _("The photo has been removed."))
    return redirect(back)
