"""A phone's games, in cookies. Safari clears what scripts store after a week, but not these."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from sirag.web.games.models import Seat
from sirag.web.links import TokenConverter
from sirag.web.pages.responses import keep_cookie

# A cookie holds 4 KB.
MOST_GAMES, _MOST_STARTED = 150, 20


def tokens(request: HttpRequest) -> list[str]:
    return re.findall(TokenConverter.regex, request.COOKIES.get("games", ""))[:MOST_GAMES]


def keep(response: HttpResponseBase, kept: list[str]) -> None:
    keep_cookie(response, "games", ".".join(list(dict.fromkeys(kept))[:MOST_GAMES]))


def remember(request: HttpRequest, response: HttpResponseBase, *seats: Seat) -> None:
    keep(response, [*(seat.token for seat in seats), *tokens(request)])


def started(request: HttpRequest) -> list[list[str]]:
    """The tokens of each game whose links were handed out from this phone, the newest first."""
    games = request.COOKIES.get("started", "").split("-")[:_MOST_STARTED]
    return [found for game in games if (found := re.findall(TokenConverter.regex, game)[:3])]


def keep_started(response: HttpResponseBase, games: list[list[str]]) -> None:
    keep_cookie(response, "started", "-".join(map(".".join, games[:_MOST_STARTED])))


def links_page(request: HttpRequest, token: str) -> str:
    """Empty unless this phone started the token's game."""
    game = next((game for game in started(request) if token in game), None)
    return reverse("links", args=[".".join(game)]) if game else ""
