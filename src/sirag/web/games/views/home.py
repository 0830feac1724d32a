"""My games, and starting a new one."""

from datetime import date
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from sirag.web.games import cookies, phones
from sirag.web.games.forms import NewGameForm
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.views.access import is_open
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import bound, form_page


def waits_for(seat: Seat) -> bool:
    return bool(seat.player and seat.role in seat.game.awaited)


def most_urgent_first(seat: Seat) -> tuple[bool, bool, date]:
    game = seat.game
    return not waits_for(seat), game.phase.is_settled, game.summary.waiting_since


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    found = Seat.objects.filter(token__in=cookies.tokens(request))
    found = found.select_related("game").prefetch_related("game__seats")
    seats = sorted(filter(is_open, found), key=most_urgent_first)
    owners = list(dict.fromkeys(_owner(seat) for seat in seats))
    seats.sort(key=lambda seat: owners.index(_owner(seat)))
    context = {
        "groups": [(owner, list(own)) for owner, own in groupby(seats, _owner)],
        "today": timezone.localdate(),
        "form": NewGameForm(),
    }
    return render(request, "games/home.html", context)


def _owner(seat: Seat) -> str:
    return seat.name if seat.player else ""


@form_page
def new_game(request: HttpRequest) -> HttpResponse:
    form = bound(NewGameForm, request)
    if form.is_valid():
        count_visitor(Limit.NEW_GAMES, request)
        return to_links(form.start())
    return render(request, "games/new.html", {"form": form}, status=422 if form.errors else 200)


def to_links(stored: StoredGame) -> HttpResponse:
    tokens = ".".join(seat.token for seat in stored.seat.values() if seat.role != Role.VIEWER)
    response = redirect("links", tokens)
    cookies.keep_links(response, tokens)
    return response


@require_safe
def links(request: HttpRequest, tokens: str) -> HttpResponse:
    """The address holds every token that the page shows, so it gives nothing more away."""
    seats = list(Seat.objects.filter(token__in=tokens.split(".")).order_by("id"))
    if len(seats) < 2 or len({seat.game_id for seat in seats}) > 1:
        raise Http404
    return render(request, "games/links.html", {"seats": seats, "stored": seats[0].game})


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    kept = [token for token in cookies.tokens(request) if token != request.POST.get("token")]
    cookies.keep(response, kept)
    phones.forget(request, request.POST.get("token", ""))
    if cookies.links_page(request, request.POST.get("token", "")):
        response.delete_cookie("started")
    if not kept:
        response.delete_cookie("player")
    return response
