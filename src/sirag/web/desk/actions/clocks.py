"""No days are counted in a game that is handed in, accepted or archived."""

from typing import Any

from sirag.web.desk.models import Pairing
from sirag.web.games.ledger import locked, save_derived, stop_clock
from sirag.web.games.models import EventKind
from sirag.web.games.state import State


def set_clock(state: State) -> None:
    """After a change to the game's pairing or contest. The game must be locked."""
    save_derived(state)
    _stop_if_at_rest(state)


def set_clocks(game_ids: list[str]) -> None:
    for game_id in game_ids:
        with locked(game_id) as state:
            set_clock(state)


def follow_event(state: State, **_signal: Any) -> None:
    if state.stored.contest_name:
        event = state.history[-1].event
        _stop_if_at_rest(state, plays_on=event.kind == EventKind.MOVED and not event.reported)


def _stop_if_at_rest(state: State, plays_on: bool = False) -> None:
    own = Pairing.objects.filter(game=state.stored)
    facts = own.values_list("accepted_version", "handed_scores", "round__contest__is_archived")
    for accepted_version, handed_scores, is_archived in facts:
        # Players who go on playing have not finished, whatever they handed in.
        if handed_scores and plays_on:
            own.update(handed_scores=None, is_disputed=False)
        is_accepted = accepted_version == state.version
        if is_accepted or is_archived or (handed_scores and not plays_on):
            stop_clock(state.stored, is_settled=is_accepted)
