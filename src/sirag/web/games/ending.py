"""What the page of a finished game needs."""

from typing import Any, NamedTuple

from sirag.referee.wording import describe_ruling
from sirag.rules import Player
from sirag.rules.ruling import ENDING_KINDS
from sirag.web.games.models import EventKind, Seat
from sirag.web.games.state import State
from sirag.web.pages.board import snapshot


class Ending(NamedTuple):
    summary: dict[str, Any]
    """For `browser/server/ending.js`."""
    why: str
    """A reason that the moves don't show."""
    to_confirm: Player | None
    """Whose confirmation this seat can give now: its own, then a partner's on paper."""
    rematch_asker: Player | None


def ending_for(state: State, seat: Seat) -> Ending | None:
    game, result, why = state.game, state.game.result, _why(state)
    if not result:
        return None
    summary = {
        "game": snapshot(game),
        "adjustments": {
            player: sum(one.points for one in game.adjustments if one.player == player)
            for player in Player
        },
        "result": {"ending": result.ending, "final": dict(result.final), "winner": result.winner},
        "names": state.stored.names,
        "me": seat.player,
        "why": why,
    }
    asker = next((one for one in Player if state.counts[EventKind.REMATCHED, one]), None)
    return Ending(summary, why, _to_confirm(state, seat), asker)


def _why(state: State) -> str:
    ending = [ruling for ruling in state.rulings_in_force if ruling.kind in ENDING_KINDS]
    return describe_ruling(ending[-1], state.record) if ending and state.is_ended_by_arbiter else ""


def _to_confirm(state: State, seat: Seat) -> Player | None:
    if not seat.player:
        return None
    keeps_both = seat.partner.on_paper and not seat.on_paper
    players = (seat.player, seat.player.partner) if keeps_both else (seat.player,)
    return next((player for player in players if player in state.awaited), None)
