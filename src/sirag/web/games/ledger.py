"""The one way to write a game: locked, and with all that follows from its events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from sirag.web.games.derived import derive
from sirag.web.games.models import Event, EventKind, Seat, StoredGame
from sirag.web.games.refusals import Gone
from sirag.web.games.state import State, stored_events
from sirag.web.storage import lock, quick_values

_SIGNS_OF_PLAY = (EventKind.MOVED, EventKind.RESIGNED, EventKind.RULED)
_COLUMNS = tuple(field.attname for field in StoredGame._meta.fields)

recorded = Signal()
"""Sent with `state` and its new `moments` inside their transaction, for what must be as safe."""


def current(game_id: str) -> State:
    if stored := StoredGame.objects.filter(pk=game_id).first():
        return State.of(stored)
    raise Gone


@contextmanager
def locked(game_id: str, seen: State | None = None) -> Iterator[State]:
    """The game's present state, which nobody else can change. What is appended to it is saved.

    `seen` is a state read just before, which saves reading it again.
    """
    # The replay is most of the work, and SQLite has one lock for all games, so it comes first.
    state = seen or current(game_id)
    with transaction.atomic():
        _catch_up(state)
        saved = len(state.history)
        yield state
        if moments := state.history[saved:]:
            Event.objects.bulk_create(_rows(state, saved))
            save_columns(state, reminded_at=None)
            recorded.send(StoredGame, state=state, moments=moments)


def _catch_up(state: State) -> None:
    stored = state.stored
    this_row = (
        "id = %s AND NOT is_cancelled" + " FOR UPDATE" * connection.features.has_select_for_update
    )
    rows = quick_values(StoredGame, _COLUMNS, this_row, stored.pk)
    if not rows:
        raise Gone
    stored.update(dict(zip(_COLUMNS, rows[0], strict=True)))
    vars(stored).pop("seat", None)
    if stored.event_count != len(state.history):
        for event in stored_events(stored.id, after=len(state.history)):
            state.take(event)


def _rows(state: State, first: int = 0) -> list[Event]:
    events = (moment.event for moment in state.history[first:])
    return [Event(game_id=state.stored.id, **event._asdict()) for event in events]


def save_columns(state: State, **changed: Any) -> None:
    """Those given, and the derived ones. The game must be locked."""
    state.stored.update(changed)
    StoredGame.objects.filter(pk=state.stored.pk).update(**changed, **derive(state))


def save_new(states: Sequence[State]) -> None:
    """Games that have no rows yet, with their seats and any events. Nobody is told."""
    for state in states:
        derive(state)
    games, events = [one.stored for one in states], [row for one in states for row in _rows(one)]
    with transaction.atomic():
        StoredGame.objects.bulk_create(games)
        Seat.objects.bulk_create(seat for stored in games for seat in stored.seat.values())
        Event.objects.bulk_create(events)


def cancel_unplayed(games: QuerySet[StoredGame]) -> bool:
    """All of them, or none if anything has been played. They can then be deleted at leisure."""
    lock(games)
    with_sheets = games.filter(summary_json__handed_scores__0__isnull=False)
    if with_sheets.exists() or games.filter(events__kind__in=_SIGNS_OF_PLAY).exists():
        return False
    close(games)
    return True


def close(games: QuerySet[StoredGame]) -> None:
    """Before deleting them: this waits for the moves under way, and refuses any others."""
    games.update(is_cancelled=True)


def rebuild(only_underived: bool = False) -> tuple[int, int]:
    """Derives every column again. Gives how many games there are, and how many had a wrong one."""
    games = StoredGame.objects.filter(phase_name="") if only_underived else StoredGame.objects.all()
    keys, mended = list(games.values_list("pk", flat=True)), 0
    for game_id in keys:
        with suppress(Gone), locked(game_id) as state:
            before = dict(vars(state.stored))
            if any(before[column] != value for column, value in derive(state).items()):
                save_columns(state)
                mended += 1
    return len(keys), mended
