"""My games: listing them, opening one from a pasted link, and forgetting one."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from sirag.web.games import cookies, phones
from sirag.web.games.actions import rematches
from sirag.web.games.models import Seat
from sirag.web.games.pasted_links import PastedLinkForm
from sirag.web.games.views.access import is_open
from sirag.web.pages.responses import bound, form_page


def waits_for(seat: Seat) -> bool:
    return bool(seat.player and seat.role in seat.game.awaited)


def most_urgent_first(seat: Seat) -> tuple[bool, bool, date]:
    game = seat.game
    return not waits_for(seat), game.phase.is_settled, game.summary.waiting_since


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    opened = cookies.tokens(request)
    opened += rematches.invitations(opened)
    unopened = [game[0] for game in cookies.started(request) if not set(game) & set(opened)]
    found = Seat.objects.filter(token__in=opened + unopened)
    found = found.select_related("game").prefetch_related("game__seats")
    seats = sorted(filter(is_open, found), key=most_urgent_first)
    by_owner: dict[str, list[Seat]] = {}
    finished, handed_out = [], {}
    for seat in seats:
        if seat.token in unopened:
            handed_out[seat] = cookies.links_page(request, seat.token)
        elif seat.game.phase.is_settled:
            finished.append(seat)
        else:
            by_owner.setdefault(seat.name if seat.player else "", []).append(seat)
    context = {
        "seats": seats,
        "by_owner": by_owner,
        "handed_out": handed_out,
        "finished": finished[::-1],
        "today": timezone.localdate(),
    }
    return render(request, "games/home.html", context)


@form_page
def open_link(request: HttpRequest) -> HttpResponse:
    """A link never opens in an app on an iPhone's home screen, and Safari's cookies are its own."""
    form = bound(PastedLinkForm, request)
    if form.is_valid():
        return redirect(form.cleaned_data["link"])
    return render(request, "games/paste.html", {"form": form}, status=422 if form.errors else 200)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    response, token = redirect("home"), request.POST.get("token", "")
    held = cookies.tokens(request)
    # The game before an unplayed rematch would bring it back.
    kept = [one for one in held if one not in (token, rematches.invitations(held).get(token or ""))]
    cookies.keep(response, kept)
    phones.forget(request, token)
    cookies.keep_started(response, [game for game in cookies.started(request) if token not in game])
    if not kept:
        response.delete_cookie("player")
    return response
