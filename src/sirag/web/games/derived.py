"""The columns that follow from a game's events. Nothing here reads the clock."""

from datetime import datetime
from typing import Any

from sirag.contest.pace import ONE_DAY, Period, day_of, morning_of
from sirag.rules.ruling import RulingKind
from sirag.web.games.models import OPENING_TILES, StoredGame
from sirag.web.games.phase import Phase
from sirag.web.games.state import State
from sirag.web.games.summary import Summary

_LONGEST_MEDIATION = 365 * ONE_DAY


def derive(state: State) -> dict[str, Any]:
    """Sets them on the state's game, and gives them."""
    columns = {
        "opening": state.stored.string[:OPENING_TILES],
        "event_count": len(state.history),
        "status": state.status,
        "phase_name": state.phase,
        "awaited": "".join(state.awaited),
        "summary_json": _summary(state).as_json(),
    }
    state.stored.update(columns)
    state.stored.due_at = _next_due(state)
    return columns | {"due_at": state.stored.due_at}


def _summary(state: State) -> Summary:
    game, result = state.game, state.game.result
    mediations = list(state.mediations)
    if state.call:
        called = day_of(state.call.at)
        mediations.append(Period(called + ONE_DAY, called + _LONGEST_MEDIATION))
    extensions = (one for one in state.rulings_in_force if one.kind is RulingKind.EXTEND)
    return Summary(
        version=state.version,
        scores=state.scores,
        winner=result.winner if result else None,
        is_awarded=bool(result and result.awarded_to),
        is_reported=any(state.confirmed.values()),
        is_on_paper=state.stored.is_wholly_on_paper or state.phase is Phase.MOVED,
        is_accepted=bool(state.acceptance),
        handed_scores=state.sheets.scores,
        is_disputed=state.is_disputed,
        sent_back=() if state.sheets.standing else tuple(sorted(state.sheets.sent_back)),
        moves=len(game.turns),
        tiles_placed=sum(letter.isalpha() for letter in game.board.squares),
        extra_days=sum(ruling.number or 0 for ruling in extensions),
        waiting_since=day_of(state.waiting_since),
        silent_since=day_of(state.silent_since),
        absences=tuple(days for _player, days in state.absences),
        mediations=tuple(mediations),
    )


def _next_due(state: State) -> datetime | None:
    stored = state.stored
    if not is_timed(stored):
        return None
    if looked := stored.reminded_at:
        return min((time for time in due_times(stored, looked) if time > looked), default=None)
    return min(
        due_times(stored, state.history[-1].event.at if state.history else stored.created_at)
    )


def is_timed(stored: StoredGame) -> bool:
    return bool(stored.awaited) and not (stored.practice_level or stored.summary.is_on_paper)


def due_times(stored: StoredGame, seen_at: datetime) -> tuple[datetime, datetime]:
    """When the reminder is due, and when the alert."""
    pace, today = stored.pace, day_of(seen_at)
    return (
        morning_of(pace.reminder_day(stored.remind_after, today)),
        morning_of(pace.alert_day(stored.alert_after, today)),
    )
