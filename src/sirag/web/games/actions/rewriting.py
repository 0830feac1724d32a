"""The only changes to events that are already written."""

from collections.abc import Callable
from datetime import datetime

from django.db.models import QuerySet

from sirag.web.games.ledger import locked, save_columns
from sirag.web.games.models import Event, EventKind, StoredGame


def rewrite_reasons(games: QuerySet[StoredGame], rewritten: Callable[[str, str], str]) -> None:
    """For an erasure. `rewritten` gets a game's id and the reason of one of its rulings."""
    rulings = Event.objects.filter(game__in=games, kind=EventKind.RULED)
    for key, game_id, facts in list(rulings.values_list("pk", "game", "facts")):
        if (reason := rewritten(game_id, facts["reason"])) != facts["reason"]:
            with locked(game_id):
                rulings.filter(pk=key).update(facts=facts | {"reason": reason})


def backdate(game_id: str, start: datetime, end: datetime) -> None:
    """For the demo: the events are spread over those days, as if the players had made them."""
    StoredGame.objects.filter(pk=game_id).update(created_at=start, first_day=start.date())
    events = list(Event.objects.filter(game=game_id))
    for event in events:
        event.at, event.reported = start + (end - start) * event.number / len(events), False
    Event.objects.bulk_update(events, ["at", "reported"])
    with locked(game_id) as state:
        save_columns(state)
