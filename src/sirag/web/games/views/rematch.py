"""Playing again."""

from django.http import HttpRequest, HttpResponse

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
    return cookies.to_seat(request, joined, _first_page(joined))


def _first_page(seat: Seat) -> str:
    """A partner who plays elsewhere needs the new string, and one who starts needs to be told."""
    page, partner = seat.get_absolute_url(), seat.partner
    if seat.game.event_count:
        return page
    if partner.by_link:
        return f"{page}link/"
    if partner.on_paper:
        return f"{page}#sheet"
    return page if seat.role in seat.game.awaited else f"{page}?sent"
