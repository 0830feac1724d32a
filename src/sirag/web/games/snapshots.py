"""A game as one seat may see it: the JSON of `browser/carriers/snapshot.js`."""

from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest
from django.utils import timezone

from sirag import __version__
from sirag.contest.pace import Period
from sirag.language import language
from sirag.rules import Player
from sirag.web.channels.models import Channel
from sirag.web.games import permissions
from sirag.web.games.actions import consent, seating
from sirag.web.games.addresses import addresses
from sirag.web.games.days import number_of
from sirag.web.games.events import Moment, ruling_from
from sirag.web.games.models import EventKind, Role, Seat, StoredGame, shared_strings_in_play
from sirag.web.games.state import State, states_of
from sirag.web.pages.board import game_json, move_json
from sirag.web.pages.word_graphs import words_json
from sirag.web.wordlists.store import word_list

Json = dict[str, Any]

_MOST_NEWS = 10
_ANSWERS: dict[str, str] = {
    EventKind.AGREED: "agreed",
    EventKind.WELCOMED: "agreed",
    EventKind.REFUSED: "refused",
    EventKind.DISMISSED: "refused",
    EventKind.WITHDREW: "withdrawn",
}


def load_games(seats: Sequence[Seat]) -> None:
    """All that stamps and snapshots read beside the events, in a few queries for any number."""
    prefetch_related_objects(seats, "game__seats")
    games = [seat.game for seat in seats]
    in_play = shared_strings_in_play(games)
    arbiters = [stored.arbiter for stored in games if stored.arbiter]
    owners = {arbiter.recipient_id for arbiter in arbiters} - {None}
    on_file = Channel.objects.filter(owner__in=owners, is_on_file=True)
    emails = dict(on_file.values_list("owner", "address"))
    for stored in games:
        stored.is_viewable = not (stored.shares_string and stored.string in in_play)
    for arbiter in arbiters:
        arbiter.shown_email = emails.get(arbiter.recipient_id or 0, "")


def of_seats(request: HttpRequest, seats: Sequence[Seat]) -> list[Json]:
    load_games(seats)
    states = states_of({seat.game for seat in seats})
    return [snapshot(request, states[seat.game_id], seat) for seat in seats]


def stamp(stored: StoredGame) -> str:
    """It changes whenever a snapshot would, and needs no replay. Some rights come with the day."""
    seats = [
        (seat.token, seat.wanted_token, seat.name, seat.phone, seat.shown_email)
        for _role, seat in sorted(stored.seat.items())
    ]
    settings = (stored.contest_name, stored.last_day, stored.remind_after, stored.alert_after)
    rights = (stored.may_look_up, stored.is_viewable, timezone.localdate(), language())
    facts = (__version__, stored.event_count, seats, settings, rights)
    return sha256(repr(facts).encode()).hexdigest()[:16]


def snapshot(request: HttpRequest, state: State, seat: Seat) -> Json:
    stored = seat.game = state.stored
    practice = {"carrier": "practice", "level": stored.practice_level}
    return {
        "id": seat.get_absolute_url(),
        "stamp": stamp(stored),
        "version": state.version,
        "isShared": True,
        **(practice if stored.practice_level else {"carrier": "server"}),
        "game": game_json(state.game),
        "me": seat.player,
        "seats": {player: _seat(state, stored.seat[player], seat) for player in Player},
        "phase": state.phase,
        "awaited": state.awaited,
        "request": _request(state, seat),
        "rulings": [_ruling(asdict(ruling)) for ruling in state.rulings],
        "admitted": state.admitted,
        "takenBack": _taken_back(state),
        "days": None if stored.practice_level else _days(stored, seat),
        "contest": _contest(stored),
        "arbiter": _arbiter(state, seat),
        "words": _words(state),
        "news": _news(state, seat),
        "may": permissions.may(state, seat),
        "mayReport": permissions.may_report(state, seat),
        "addresses": addresses(request, state, seat),
        "rematchAsker": next(
            (one for one in Player if state.counts[EventKind.REMATCHED, one]), None
        ),
        "aliases": _aliases(stored, seat),
    }


def _is_trusted(holder: Seat) -> bool:
    """The read-only link gets passed on, and must not say where a child is, or how to reach one."""
    return holder.role != Role.VIEWER


def _seat(state: State, seat: Seat, holder: Seat) -> Json:
    player = Player(seat.role)
    confirmation = {None: "no", False: "yes", True: "reported"}[state.confirmed.get(player)]
    absences = [_period(days) for away, days in state.absences if away is player]
    return {
        "name": seat.name,
        "way": "link" if seat.by_link else "paper" if seat.on_paper else "app",
        "confirmation": confirmation,
        "absences": absences if _is_trusted(holder) else [],
        "phone": seat.phone if _is_trusted(holder) else "",
    }


def _period(days: Period) -> Json:
    return {"first": number_of(days.first), "last": number_of(days.last)}


def _request(state: State, seat: Seat) -> Json | None:
    """A partner who has lost her seat can't answer anything else, so that comes first."""
    if seat.player and permissions.is_asked_for_seat(seat):
        return {
            "id": seating.request_name(seat.partner),
            "kind": "seat",
            "asker": seat.partner.role,
        }
    if wanted := [one for one in state.stored.seat.values() if one.wanted_token == seat.token]:
        return {"id": "", "kind": "seat", "asker": wanted[0].role}
    if asked := state.proposal:
        request = {"id": asked.number, "asker": asked.asker}
        if asked.index is None:
            return request | {"kind": "admission", "words": asked.words}
        return request | {
            "kind": "correction",
            "index": asked.index,
            "move": None if asked.move is None else move_json(asked.move),
            "after": game_json(consent.outcome_of(state, asked.index, asked.move)),
        }
    if seat.player and permissions.is_asked_about_arbiter(state, seat.player):
        return {"id": "arbiter", "kind": "arbiter", "asker": seat.partner.role}
    return None


def _ruling(facts: Json) -> Json:
    return facts | {"number": facts["number"] or 0}


def _taken_back(state: State) -> list[str]:
    earlier = [
        moment.before
        for moment in state.history
        if moment.event.kind != EventKind.MOVED and moment.changed_the_play
    ]
    if not earlier:
        return []
    played = {str(turn) for game in earlier for turn in game.turns}
    return sorted(played - {str(turn) for turn in state.game.turns})


def _days(stored: StoredGame, holder: Seat) -> Json:
    pace = stored.pace
    # Announcing an absence is a sign of life.
    silent_since = pace.silent_since if _is_trusted(holder) else pace.waiting_since
    return {
        "first": number_of(pace.first_day),
        "last": number_of(pace.last_day),
        "waitingSince": number_of(pace.waiting_since),
        "silentSince": number_of(silent_since),
        "mediations": [_period(days) for days in pace.mediations],
        "remindAfter": stored.remind_after,
        "alertAfter": stored.alert_after,
    }


def _contest(stored: StoredGame) -> Json | None:
    if not (stored.contest_name or stored.panel_id):
        return None
    return {
        "name": stored.contest_name,
        "round": stored.round_number,
        "mayLookUp": stored.may_look_up,
        "sharesString": not stored.is_viewable,
    }


def _arbiter(state: State, holder: Seat) -> Json | None:
    arbiter = state.stored.arbiter
    if not arbiter:
        return None
    return {
        "name": arbiter.name,
        "phone": arbiter.phone if _is_trusted(holder) else "",
        "email": arbiter.shown_email if _is_trusted(holder) else "",
        "calledBy": state.call and state.call.role,
    }


def _words(state: State) -> Json:
    words = word_list(state.stored.word_list)
    may_look_up = state.stored.may_look_up or state.phase.is_settled
    return words_json(words) | ({} if may_look_up else {"graph": ""})


def _news(state: State, seat: Seat) -> list[Json]:
    news: list[Json] = []
    undone = state.undone_events
    for moment in state.history:
        event = moment.event
        if (event.kind, event.role) == (EventKind.MOVED, seat.role):
            news.clear()
        elif event.role != seat.role and event.number not in undone:
            news += filter(None, [_tidings(moment)])
    if seat.role in state.stored.summary.sent_back:
        news.append({"kind": "sheet_sent_back"})
    return news[-_MOST_NEWS:]


def _tidings(moment: Moment) -> Json | None:
    event = moment.event
    if event.kind == EventKind.RULED:
        return {"kind": "ruled", "ruling": _ruling(asdict(ruling_from(event.facts)))}
    if event.kind == EventKind.SAID:
        return {"kind": "said", "by": event.role, "phrase": event.facts["phrase"]}
    if event.kind in _ANSWERS:
        return {"kind": _ANSWERS[event.kind], "by": event.role}
    return None


def _aliases(stored: StoredGame, seat: Seat) -> list[str]:
    """The tokens in the players' chat, which open this seat on a phone that has it."""
    if not seat.player:
        return []
    used = [one.invitation for one in stored.seat.values() if one.invitation and not one.is_invited]
    return [stored.seat[Role.VIEWER].token, *used]
