"""What a phone remembers: the games opened on it, and who used it last. It is all in cookies."""

import hashlib
import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse

from sirag.web.games.models import Seat
from sirag.web.links import TokenConverter
from sirag.web.pages.responses import keep_cookie

# A cookie holds 4 KB.
_MOST_GAMES = 150


def tokens(request: HttpRequest) -> list[str]:
    return re.findall(TokenConverter.regex, request.COOKIES.get("games", ""))[:_MOST_GAMES]


def keep(response: HttpResponseBase, kept: list[str]) -> None:
    keep_cookie(response, "games", ".".join(list(dict.fromkeys(kept))[:_MOST_GAMES]))


def remember(request: HttpRequest, response: HttpResponseBase, seat: Seat) -> None:
    keep(response, [seat.token, *tokens(request)])
    if seat.player and not seat.game.practice_level:
        keep_cookie(response, "player", _person(seat))


def keep_links(response: HttpResponse, tokens: str) -> None:
    """Of the game started last, so that a child who left that page can still invite the partner."""
    keep_cookie(response, "started", tokens)


def links_page(request: HttpRequest, token: str) -> str:
    started = re.findall(TokenConverter.regex, request.COOKIES.get("started", ""))[:3]
    return reverse("links", args=[".".join(started)]) if token in started else ""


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
