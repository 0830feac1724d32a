"""Looking at a game."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.sheet.typesetting import Format
from sirag.web.games import cookies, phones, story, telling, waiting
from sirag.web.games.actions.consent import doubted_in, outcome_of
from sirag.web.games.actions.presence import phrases
from sirag.web.games.actions.undoing import undoable
from sirag.web.games.disputes import dispute_of
from sirag.web.games.downloads import game_file_response, gcg_response, sheet_response
from sirag.web.games.ending import ending_for
from sirag.web.games.events import Moment
from sirag.web.games.models import EventKind, Role, Seat, StoredGame
from sirag.web.games.phase import Deed
from sirag.web.games.state import State
from sirag.web.games.views.access import EVERYONE, PLAYERS, is_at_the_desk, seat_page
from sirag.web.games.views.message_links import own_seat_first
from sirag.web.games.views.starting import welcome
from sirag.web.links import absolute
from sirag.web.pages.responses import READ, WRITE

_LATEST_NEWS = 3
_NEWS = (EventKind.SAID, EventKind.AGREED, EventKind.RULED, EventKind.DISMISSED)
# The read-only link gets passed on, and must not say when a child is away from home.
_NOT_FOR_VIEWERS = (EventKind.AWAY, EventKind.BACK)


def page_context(request: HttpRequest, seat: Seat, state: State) -> dict[str, Any]:
    """What the pages of a game have in common."""
    stored = state.stored
    viewer = stored.seat[Role.VIEWER]
    return {
        "seat": seat,
        "me": seat.player,
        "here": seat.get_absolute_url(),
        "stored": stored,
        "state": state,
        "game": state.game,
        "record": state.record,
        "names": stored.names,
        "today": timezone.localdate(),
        "view_link": absolute(viewer.get_absolute_url(), request) if stored.is_viewable else "",
        "story": story,
        "Deed": Deed,
        "absences": [] if seat.role == Role.VIEWER else state.absences,
    }


@own_seat_first
@seat_page(EVERYONE, READ)
def game(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat.is_unclaimed:
        return welcome(request, seat)
    if cookies.is_in_other_hands(request, seat):
        return render(request, "games/who.html", {"seat": seat})
    state = State.of(seat.game)
    if seat.role == Role.ARBITER:
        return _for_the_arbiter(request, seat, state)
    asked, proposed, doubted = state.proposal, None, []
    if asked and asked.index is not None:
        proposed = outcome_of(state, asked.index, asked.move)
        doubted = doubted_in(state, asked.index, proposed) if seat.game.may_look_up else []
    context = page_context(request, seat, state) | {
        "stamp": _stamp(seat.game),
        "pace": seat.game.pace,
        "phones": phones,
        "waiting": waiting,
        "told": telling.last_message(state, seat),
        "lateness": waiting.lateness(seat, timezone.localdate()),
        "message_link": telling.message_link(request, seat),
        "ending": ending_for(state, seat),
        "phrases": phrases(),
        "news": _news(state, seat),
        "doubted": _doubted(state, seat),
        "invitation": _invitation(request, state, seat),
        "proposed": proposed,
        "doubted_in_proposal": doubted,
    }
    response = render(request, "games/game.html", context)
    cookies.remember(request, response, seat)
    phones.carry_over(request, seat)
    return response


def _for_the_arbiter(request: HttpRequest, seat: Seat, state: State) -> HttpResponse:
    context = {"dispute": dispute_of(state), "undoable": undoable(state)}
    response = render(
        request, "games/arbitrating.html", page_context(request, seat, state) | context
    )
    if not is_at_the_desk(seat):
        cookies.remember(request, response, seat)
    return response


def _stamp(stored: StoredGame) -> str:
    """A guest's name is no event, and it comes before the first."""
    is_open = not stored.event_count and any(seat.is_unclaimed for seat in stored.seat.values())
    return "invited" if is_open else str(stored.event_count)


def _news(state: State, seat: Seat) -> list[Moment]:
    """What the others said or decided since this seat's last move."""
    news: list[Moment] = []
    for moment in state.history[-_LATEST_NEWS:]:
        event = moment.event
        # The ending tells of what ended the game.
        is_the_end = moment.before.next and not moment.after.next
        if is_the_end or (event.role == seat.role and event.kind == EventKind.MOVED):
            news.clear()
        elif (
            event.role != seat.role
            and event.kind in _NEWS
            and event.number not in state.undone_events
        ):
            news.append(moment)
    return news


def _doubted(state: State, seat: Seat) -> list[str]:
    """The words that the partner insisted on in the last move."""
    last = state.game.last_turn
    if not (
        last and seat.player is last.player.partner and seat.game.may_look_up and state.awaited
    ):
        return []
    return state.vocabulary.unknown(last.breakdown)


def _invitation(request: HttpRequest, state: State, seat: Seat) -> str:
    """On the phone that started the game, the page of its links, until the partner has acted."""
    if not seat.player or seat.partner.on_paper:
        return ""
    has_acted = any(moment.event.role == seat.partner.role for moment in state.history)
    return "" if has_acted else cookies.links_page(request, seat.token)


@seat_page(PLAYERS, WRITE)
def its_me(request: HttpRequest, seat: Seat) -> HttpResponse:
    return cookies.to_seat(request, seat)


@seat_page(EVERYONE, READ)
def stamp(request: HttpRequest, seat: Seat) -> HttpResponse:
    """An open page asks for this, to learn cheaply that it is out of date."""
    # With none it reloads, and so asks who is holding the phone.
    stamp = "" if cookies.is_in_other_hands(request, seat) else _stamp(seat.game)
    return HttpResponse(stamp, content_type="text/plain")


@seat_page(EVERYONE, READ)
def history(request: HttpRequest, seat: Seat) -> HttpResponse:
    state = State.of(seat.game)
    unseen = _NOT_FOR_VIEWERS if seat.role == Role.VIEWER else ()
    context = {"moments": [moment for moment in state.history if moment.event.kind not in unseen]}
    return render(request, "games/history.html", page_context(request, seat, state) | context)


@seat_page(EVERYONE, READ)
def sheet(request: HttpRequest, seat: Seat, form: Format) -> HttpResponse:
    return sheet_response(request, seat.game, form)


@seat_page(EVERYONE, READ)
def game_file(request: HttpRequest, seat: Seat) -> HttpResponse:
    return game_file_response(State.of(seat.game).record)


@seat_page(PLAYERS, READ)
def by_link(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The game as it stands, for each player's pocket."""
    state, pace, me = State.of(seat.game), seat.game.pace, Player(seat.role)
    link = Link(
        state.record,
        sender=me,
        first_day=pace.first_day,
        moved_on=pace.waiting_since,
        last_day=pace.last_day,
    )
    pocket = absolute(reverse("pocket"), request)
    links = {player: write_link(replace(link, receiver=player), pocket) for player in Player}
    context = page_context(request, seat, state) | {"links": links}
    return render(request, "games/by_link.html", context)


@seat_page(EVERYONE, READ)
def gcg(request: HttpRequest, seat: Seat) -> HttpResponse:
    return gcg_response(State.of(seat.game).record)
