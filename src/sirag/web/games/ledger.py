"""The one way to write a game's events: locked, and with all that follows from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from sirag.contest.pace import ONE_DAY, day_of, morning_of
from sirag.rules import Player
from sirag.rules.ruling import RulingKind
from sirag.web import quick_sql
from sirag.web.games.models import OPENING_TILES, Event, EventKind, StoredGame
from sirag.web.games.state import Happening, State

recorded = Signal()
"""Sent with `state` inside the event's transaction, so what a receiver writes is as safe as it."""

_DERIVED = ("event_count", "status", "awaited", "summary", "due_at")


@contextmanager
def locked(game_id: str) -> Iterator[State]:
    """The game's present state, which nobody else can change until the block ends."""
    # The replay is most of the work, and SQLite has one lock for all games, so it comes first.
    # Events are only appended: once locked, it need be redone only if there are more of them.
    state = State.of(StoredGame.load(game_id))
    this_row = "id = %s FOR UPDATE" if connection.features.has_select_for_update else "id = %s"
    with transaction.atomic():
        ((count,),) = quick_sql.values(StoredGame, ("event_count",), this_row, game_id)
        yield state if count == len(state.history) else State.of(StoredGame.load(game_id))


def append(
    state: State, kind: EventKind, role: str, reported: bool = False, /, **facts: Any
) -> None:
    write(state, kind, role, reported, **facts)
    save_derived(state)
    recorded.send(StoredGame, state=state)


def write(
    state: State, kind: EventKind, role: str, reported: bool = False, /, **facts: Any
) -> None:
    """One of a run of events that nobody needs telling of. `save_derived` must end the run."""
    event = Happening(len(state.history) + 1, kind, role, reported, facts, timezone.now())
    state.take(event)
    quick_sql.insert(Event(game_id=state.stored.id, **event._asdict()))


def save_derived(state: State) -> None:
    derive(state)
    quick_sql.update(state.stored, _DERIVED)


def stop_clock(stored: StoredGame, is_settled: bool) -> None:
    """No days are counted until the next `save_derived`. A settled game waits for nobody."""
    stored.summary["clock_stopped"] = True
    stored.due_at = None
    if is_settled:
        stored.awaited = ""
    quick_sql.update(stored, _DERIVED)


def derive(state: State) -> None:
    stored, game = state.stored, state.game
    stored.opening = stored.string[:OPENING_TILES]
    stored.event_count = len(state.history)
    stored.status = state.status
    stored.awaited = "".join(state.awaited)
    mediations = [(first, last) for first, last in state.mediations]
    if state.call:
        mediations.append((day_of(state.call.at) + ONE_DAY, day_of(state.call.at) + 365 * ONE_DAY))
    extensions = (one for one in state.rulings_in_force if one.kind is RulingKind.EXTEND)
    result = game.result
    scores = result.final if result else game.totals
    stored.summary = {
        "version": state.version,
        "scores": [scores[player] for player in Player],
        "ending": result.ending if result else None,
        "winner": result.winner if result else None,
        "awarded": bool(result and result.awarded_to),
        "reported": any(state.confirmed.values()),
        "on_paper": stored.is_wholly_on_paper,
        "mediation": bool(state.call),
        "moves": len(game.turns),
        "tiles_placed": sum(letter.isalpha() for letter in game.board.squares),
        "extra_days": sum(ruling.number or 0 for ruling in extensions),
        "waiting_since": day_of(state.waiting_since).isoformat(),
        "silent_since": day_of(state.silent_since).isoformat(),
        "absences": [_days(period) for _player, period in state.absences],
        "mediations": [_days(period) for period in mediations],
    }
    is_timed = stored.awaited and not stored.practice_level
    stored.due_at = min(due_times(stored, timezone.localdate())) if is_timed else None


def due_times(stored: StoredGame, today: date) -> tuple[datetime, datetime]:
    """When the reminder is due, and when the alert."""
    pace = stored.pace
    return (
        morning_of(pace.reminder_day(stored.remind_after, today)),
        morning_of(pace.alert_day(stored.alert_after, today)),
    )


def _days(period: tuple[date, date]) -> list[str]:
    return [day.isoformat() for day in period]
