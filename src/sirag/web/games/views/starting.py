"""A grown-up sets a game up, and gets a link for each player."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from sirag.web.games import cookies
from sirag.web.games.forms import NewGameForm
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import bound, form_page


@form_page
def new_game(request: HttpRequest) -> HttpResponse:
    form = bound(NewGameForm, request)
    if form.is_valid():
        count_visitor(Limit.NEW_GAMES, request)
        return to_links(request, form.start())
    return render(request, "games/new.html", {"form": form}, status=422 if form.errors else 200)


def to_links(request: HttpRequest, stored: StoredGame) -> HttpResponse:
    tokens = [seat.token for seat in stored.seat.values() if seat.role != Role.VIEWER]
    response = redirect("links", ".".join(tokens))
    others = [game for game in cookies.started(request) if tokens[0] not in game]
    cookies.keep_started(response, [tokens, *others])
    return response


@require_safe
def links(request: HttpRequest, tokens: str) -> HttpResponse:
    """The address holds every token that the page shows, so it gives nothing more away."""
    seats = list(Seat.objects.filter(token__in=tokens.split(".")).order_by("id"))
    if len(seats) < 2 or len({seat.game_id for seat in seats}) > 1:
        raise Http404
    return render(request, "games/links.html", {"seats": seats, "stored": seats[0].game})
