"""Starting a game: by an invitation, with a partner on paper, or with a link for each player."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.games import cookies
from sirag.web.games.actions import starting
from sirag.web.games.forms import GuestForm, InvitationForm, NewGameForm, PaperPartnerForm
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import WRITE, bound, form_page, say


@form_page
def new_game(request: HttpRequest) -> HttpResponse:
    asks_for_links = (
        "name" not in request.POST if request.method == "POST" else "all" in request.GET
    )
    if asks_for_links:
        return _with_links(request)
    return _with_my_seat(request, InvitationForm, "games/invite.html")


@require_safe
def on_paper(request: HttpRequest) -> HttpResponse:
    return render(request, "games/on_paper.html")


@form_page
def paper_partner(request: HttpRequest) -> HttpResponse:
    return _with_my_seat(request, PaperPartnerForm, "games/paper_partner.html")


def _with_my_seat(
    request: HttpRequest, kind: type[InvitationForm | PaperPartnerForm], template: str
) -> HttpResponse:
    form = bound(kind, request, initial={"name": cookies.own_name(request)})
    if form.is_valid():
        count_visitor(Limit.NEW_GAMES, request)
        return cookies.to_seat(request, form.start())
    return render(request, template, {"form": form}, status=422 if form.errors else 200)


def _with_links(request: HttpRequest) -> HttpResponse:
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


def welcome(request: HttpRequest, seat: Seat, form: GuestForm | None = None) -> HttpResponse:
    """What an invitation opens."""
    is_inviter = seat.partner.token in cookies.tokens(request)
    name = "" if is_inviter else cookies.own_name(request)
    form = form or GuestForm(inviter=seat.partner.name, initial={"name": name})
    context = {"seat": seat, "form": form, "is_inviter": is_inviter}
    return render(request, "games/welcome.html", context, status=422 if form.errors else 200)


@seat_page(PLAYERS, WRITE)
def claim(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = GuestForm(request.POST, inviter=seat.partner.name)
    if not form.is_valid():
        return welcome(request, seat, form)
    if starting.claim(seat, form.cleaned_data["name"]):
        return cookies.to_seat(request, seat)
    advice = _("Ask %(name)s for an invitation of your own.", name=seat.partner.name)
    return say(request, _("%(name)s has taken this invitation.", name=seat.name), advice, 409)
