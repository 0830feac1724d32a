"""The sweep that reminds late players, and tells of silent ones."""

from django.utils import timezone

from sirag.rules import Player
from sirag.web.games.derived import due_times, is_timed
from sirag.web.games.ledger import locked, save_columns
from sirag.web.games.models import StoredGame
from sirag.web.games.state import State
from sirag.web.jobs.sweeps import one_item
from sirag.web.notices.issuing import last_sign, notify_once
from sirag.web.notices.models import NoticeKind


def remind() -> None:
    """Looks only at the games that are due, so its cost doesn't grow with the others."""
    due = StoredGame.objects.filter(due_at__lte=timezone.now())
    for game_id in list(due.values_list("id", flat=True)):
        with one_item(f"game {game_id}"), locked(game_id) as state:
            _remind(state)


def _remind(state: State) -> None:
    stored, now = state.stored, timezone.now()
    # Nobody is late for an invitation.
    if is_timed(stored) and not any(stored.seat[one].is_invited for one in Player):
        reminder, alert = due_times(stored, now)
        waiting = [stored.seat[one] for one in Player if one not in state.awaited]
        if reminder <= now:
            for player in state.awaited:
                notify_once(stored.seat[player], NoticeKind.LATE, state.wait)
            for seat in waiting:
                notify_once(seat, NoticeKind.CALL, state.wait)
        if alert <= now:
            for seat in waiting:
                notify_once(seat, NoticeKind.ADVICE, last_sign(state))
            if stored.arbiter:
                notify_once(stored.arbiter, NoticeKind.SILENCE, last_sign(state))
    save_columns(state, reminded_at=now)
