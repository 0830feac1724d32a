"""The addresses that a seat may know. None of them opens the partner's seat."""

from django.http import HttpRequest
from django.urls import reverse

from sirag.notation.links import write_link
from sirag.web.games import cookies
from sirag.web.games.actions import appointing, leaving
from sirag.web.games.models import Role, Seat
from sirag.web.games.phase import Phase
from sirag.web.games.state import State
from sirag.web.links import absolute, is_local

_NAMES = ("here", "partner", "own", "invitation", "viewer", "arbiter", "movedTo", "files", "page")


def addresses(request: HttpRequest, state: State, seat: Seat) -> dict[str, str]:
    here = seat.get_absolute_url()
    known = {"here": here, "files": here}
    if seat.role == Role.ARBITER:
        known["page"] = here
    if seat.player:
        known |= _of_a_player(request, state, seat)
    return dict.fromkeys(_NAMES, "") | known


def _of_a_player(request: HttpRequest, state: State, seat: Seat) -> dict[str, str]:
    stored, partner, site = state.stored, seat.partner, absolute("", request)
    read_only = site + stored.seat[Role.VIEWER].get_absolute_url()
    viewer = read_only if stored.is_viewable else ""
    arbiters_own = appointing.link_to_pass_on(state, seat)
    known = {
        "own": site + seat.get_absolute_url(),
        "viewer": viewer,
        # Messages get passed on, so their link is the read-only one.
        "partner": read_only,
        "arbiter": viewer,
    }
    if arbiters_own:
        known["appointment"] = site + arbiters_own
    if partner.on_paper:
        # With no seat on their phone, they get it only if it would open.
        known["partner"] = "" if is_local(site) else viewer
    if partner.is_invited:
        known["partner"] = known["invitation"] = site + reverse("game", args=[partner.invitation])
    if not any(moment.event.role == partner.role for moment in state.history):
        known["page"] = cookies.links_page(request, seat.token)
    if state.phase is Phase.MOVED and seat.player:
        pocket = site + reverse("pocket")
        known["movedTo"] = write_link(leaving.link_for(state, seat.player), pocket)
        known["partner"] = write_link(leaving.link_for(state, seat.player.partner), pocket)
    return known
