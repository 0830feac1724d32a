"""Accepting a game's result."""

from dataclasses import asdict

from sirag.language import _
from sirag.notation import Record
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.turn import Turn
from sirag.web.desk.actions.clocks import set_clock
from sirag.web.desk.models import Pairing
from sirag.web.games.actions.common import (
    Refused,
    require_no_ending_ruling,
    require_no_mediation,
    require_version,
)
from sirag.web.games.actions.starting import enter
from sirag.web.games.ledger import append, locked, recorded, write
from sirag.web.games.models import EventKind, Role, StoredGame
from sirag.web.games.state import State


def accept(pairing: Pairing, version: int) -> None:
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        _accept(pairing, state)


def accept_moves(pairing: Pairing, record: Record, version: int) -> None:
    """Enter the moves of a sheet. If they finish the game, its result is accepted."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        require_no_ending_ruling(state)
        if not record.game.turns:
            raise Refused(_("There is no move here; one looks like “Tur 1. H4 VENIT 40”."))
        if first := _first_to_replay(state, record):
            reason = _("As on the sheet handed in.")
            ruling = Ruling(RulingKind.REPLAY, reason, first.player, first.number)
            write(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
        enter(state, record)
        if state.version != version:
            recorded.send(StoredGame, state=state)
        if state.game.next is None:
            _accept(pairing, state)
        else:
            set_clock(state)


def _first_to_replay(state: State, record: Record) -> Turn | None:
    stored, typed = state.game.turns, record.game.turns
    for at, turn in enumerate(stored):
        if at >= len(typed) or turn.move != typed[at].move:
            if not state.stored.is_wholly_on_paper:
                raise Refused(_("“%(move)s” was played online; change it by a ruling.", move=turn))
            return turn
    # No move can follow a resignation, so it is lifted, and entered again after the moves.
    return typed[len(stored)] if state.game.stop and len(typed) > len(stored) else None


def accept_scores(pairing: Pairing, scores: list[int], version: int) -> None:
    """Take the two scores without the moves. That is a ruling, so it can be undone."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        ruling = Ruling(RulingKind.FROM_SHEET, scores=(scores[0], scores[1]))
        append(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
        _accept(pairing, state)


def _accept(pairing: Pairing, state: State) -> None:
    require_no_mediation(state)
    if state.game.next:
        raise Refused(_("The game is not over yet."))
    Pairing.objects.filter(pk=pairing.pk).update(accepted_version=state.version, is_disputed=False)
    set_clock(state)
