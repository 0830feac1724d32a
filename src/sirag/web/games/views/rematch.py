"""Playing again."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from sirag.language import _
from sirag.web.games import cookies
from sirag.web.games.actions import rematches
from sirag.web.games.models import Seat
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import WRITE


@seat_page(PLAYERS, WRITE)
def rematch(request: HttpRequest, seat: Seat) -> HttpResponse:
    count_visitor(Limit.NEW_GAMES, request)
    joined = rematches.join(seat)
    response = redirect(_first_page(request, joined))
    cookies.remember(request, response, joined)
    return response


def _first_page(request: HttpRequest, seat: Seat) -> str:
    """A partner who plays elsewhere has yet to get the new string."""
    page, partner = seat.get_absolute_url(), seat.partner
    if seat.game.event_count:
        return page
    if not partner.on_paper:
        if seat.role not in seat.game.awaited:
            said = _(
                "%(name)s starts this time, and will find the game on their phone.",
                name=partner.name,
            )
            messages.info(request, said)
        return page
    if partner.by_link:
        return f"{page}link/"
    messages.info(request, _("Send %(name)s the new sheet.", name=partner.name))
    return f"{page}#sheet"
