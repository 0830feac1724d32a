"""What a phone remembers: the games opened on it, and who used it last. It is all in cookies."""

import hashlib
import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse

from sirag.web.games.models import Seat
from sirag.web.links import TokenConverter
from sirag.web.pages.responses import keep_cookie

# A cookie holds 4 KB.
_MOST_GAMES, _MOST_STARTED = 150, 20


def tokens(request: HttpRequest) -> list[str]:
    return re.findall(TokenConverter.regex, request.COOKIES.get("games", ""))[:_MOST_GAMES]


def keep(response: HttpResponseBase, kept: list[str]) -> None:
    keep_cookie(response, "games", ".".join(list(dict.fromkeys(kept))[:_MOST_GAMES]))


def remember(request: HttpRequest, response: HttpResponseBase, seat: Seat) -> None:
    keep(response, [seat.token, *tokens(request)])
    if seat.player and not seat.game.practice_level:
        keep_cookie(response, "player", _person(seat))


def to_seat(request: HttpRequest, seat: Seat, page: str = "") -> HttpResponse:
    """Keeps the seat on this phone, and opens it, or another of its pages."""
    response = redirect(page or seat)
    remember(request, response, seat)
    return response


def own_name(request: HttpRequest) -> str:
    """Of whoever played a person here last."""
    seats = Seat.objects.filter(token__in=tokens(request), game__practice_level=0)
    return next((seat.name for seat in seats if _person(seat) == request.COOKIES.get("player")), "")


def started(request: HttpRequest) -> list[list[str]]:
    """The tokens of each game whose links were handed out from this phone, the newest first."""
    games = request.COOKIES.get("started", "").split("-")[:_MOST_STARTED]
    return [found for game in games if (found := re.findall(TokenConverter.regex, game)[:3])]


def keep_started(response: HttpResponse, games: list[list[str]]) -> None:
    keep_cookie(response, "started", "-".join(map(".".join, games[:_MOST_STARTED])))


def links_page(request: HttpRequest, token: str) -> str:
    """Empty unless this phone started the token's game."""
    game = next((game for game in started(request) if token in game), None)
    return reverse("links", args=[".".join(game)]) if game else ""


def is_in_other_hands(request: HttpRequest, seat: Seat) -> bool:
    """Whether someone of another name played here last, or this game's other seat did."""
    known = tokens(request)
    if not seat.player or not known or seat.game.practice_level:
        return False
    return request.COOKIES.get("player", _person(seat)) != _person(seat) or (
        known[0] == seat.partner.token
    )


def _person(seat: Seat) -> str:
    return hashlib.sha256(seat.name.casefold().encode()).hexdigest()[:12]
