"""The only changes to events that are already written."""

from datetime import datetime

from sirag.web.games.ledger import locked, save_columns
from sirag.web.games.models import Event, EventKind, StoredGame


def strike_reasons(game_id: str) -> None:
    """For an erasure: the reason of a ruling may tell of the child."""
    with locked(game_id):
        for event in Event.objects.filter(game=game_id, kind=EventKind.RULED):
            event.facts["reason"] = ""
            event.save(update_fields=["facts"])


def backdate(game_id: str, start: datetime, end: datetime) -> None:
    """For the demo: the events are spread over those days, as if the players had made them."""
    StoredGame.objects.filter(pk=game_id).update(created_at=start, first_day=start.date())
    events = list(Event.objects.filter(game=game_id))
    for event in events:
        event.at, event.reported = start + (end - start) * event.number / len(events), False
    Event.objects.bulk_update(events, ["at", "reported"])
    with locked(game_id) as state:
        save_columns(state)
