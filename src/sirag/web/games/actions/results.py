"""A contest game's way to the standings: handed in, set aside, accepted, archived.

These take a state that the desk has locked, so that its photos change in the same transaction.
"""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace

from sirag.language import _
from sirag.notation import Record
from sirag.rules import Player, Turn
from sirag.rules.ruling import ENDING_KINDS, Ruling, RulingKind, in_force
from sirag.web.games.actions import mediation
from sirag.web.games.actions.common import (
    append,
    require,
    require_no_ending_ruling,
    require_version,
)
from sirag.web.games.actions.starting import enter
from sirag.web.games.actions.undoing import require_undoable
from sirag.web.games.events import Happening
from sirag.web.games.models import EventKind, Role
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.summary import Scores

_RULINGS_ON_PLAYERS = (RulingKind.AWARD, RulingKind.ADJUST, RulingKind.FROM_SHEET)


def hand_in(state: State, sender: str, scores: Scores, photo: int | None = None) -> None:
    require(state, Deed.HAND_IN)
    append(state, EventKind.HANDED_IN, sender, scores=list(scores), photo=photo)


def set_aside(state: State, by: str, sheets: Collection[int], senders: Iterable[str]) -> None:
    """`sheets` are the events that handed them in. Of `senders`, the players are told."""
    told = sorted(set(senders) & set(Player) - {by})
    if sheets or told:
        append(state, EventKind.SET_ASIDE, by, sheets=list(sheets), told=told)


def accept(state: State, version: int) -> None:
    require_version(state, version)
    require(state, Deed.ACCEPT)
    if state.game.next:
        raise Refused(_("The game is not over yet."))
    if state.is_disputed or not state.acceptance:
        append(state, EventKind.ACCEPTED, Role.ARBITER)


def accept_scores(state: State, scores: Scores, version: int) -> None:
    """Take the two scores without the moves. That is a ruling, so it can be undone."""
    require_version(state, version)
    _rule(state, Ruling(RulingKind.FROM_SHEET, scores=scores))
    accept(state, state.version)


def accept_moves(state: State, record: Record, version: int) -> None:
    """Enter the moves of a sheet. If they finish the game, its result is accepted."""
    require_version(state, version)
    enter_moves(state, record)
    if state.game.next is None:
        accept(state, state.version)


def enter_moves(state: State, record: Record) -> None:
    require(state, Deed.RULE)
    require_no_ending_ruling(state)
    if not (record.game.turns or record.game.result):
        raise Refused(_("There is no move here; one looks like “Tur 1. H4 VENIT 40”."))
    if first := _first_to_replay(state, record):
        reason = _("As on the sheet handed in.")
        _rule(state, Ruling(RulingKind.REPLAY, reason, first.player, first.number))
    enter(state, record)


def lift_ending(state: State) -> None:
    """Undoes the rulings that ended the game."""
    _undo(state, ENDING_KINDS, _("As on the sheet handed in."))


def _undo(state: State, kinds: Collection[RulingKind], reason: str) -> list[Ruling]:
    """Gives the rulings that it has undone, in the order in which they were given."""
    undone: list[Ruling] = []
    for number, ruling in reversed(list(enumerate(state.rulings, start=1))):
        if ruling.kind in kinds and in_force(state.rulings)[number - 1]:
            require_undoable(state, number)
            _rule(state, Ruling(RulingKind.UNDO, reason, number=number))
            undone.insert(0, ruling)
    return undone


def confirm_by_link(state: State, confirmed: Iterable[Player]) -> None:
    """As reported, however many links say so: one child can make them in both names."""
    for player in sorted(confirmed):
        if player not in state.confirmed and state.phase.allows(Deed.CONFIRM):
            append(state, EventKind.CONFIRMED, player, True)


def swap_seats(state: State) -> None:
    """The moves keep their colours, so each player gets those that were put down to the other.

    A ruling on a player names them by their colour, so it is undone and given again.
    """
    if any(_is_about_one_player(moment.event) for moment in state.history):
        raise Refused(
            _(
                "Something is recorded for one of these players already, so their colours can't "
                "be swapped. Write the two scores instead, each under the right name."
            )
        )
    was_accepted = bool(state.acceptance)
    undone = _undo(state, _RULINGS_ON_PLAYERS, _("The colours were swapped."))
    _exchange_roles(state)
    append(state, EventKind.SEATED, Role.ARBITER, swapped=True)
    for ruling in undone:
        mediation.give(state, _for_the_other_colour(ruling))
    if was_accepted and undone:
        accept(state, state.version)


def _exchange_roles(state: State) -> None:
    red, blue = (state.stored.seat[player] for player in Player)
    # No two seats of a game may have one role, even for a moment.
    for seat, role in ((red, ""), (blue, Role.A), (red, Role.B)):
        seat.role = role
        seat.save(update_fields=["role"])
    state.stored.seat.update({Role.A: blue, Role.B: red})


def _for_the_other_colour(ruling: Ruling) -> Ruling:
    scores = ruling.scores and (ruling.scores[1], ruling.scores[0])
    return replace(ruling, player=ruling.player and ruling.player.partner, scores=scores)


def _is_about_one_player(event: Happening) -> bool:
    """And not about a colour, as the moves that came from a sheet are."""
    match event.kind:
        case EventKind.ACCEPTED | EventKind.CONFIRMED | EventKind.RULED:
            return False
        case EventKind.SEATED:
            return not (event.facts.get("with_contest") or event.facts.get("swapped"))
    return not event.reported


def _first_to_replay(state: State, record: Record) -> Turn | None:
    stored, typed = state.game.turns, record.game.turns
    for at, turn in enumerate(stored):
        if at >= len(typed) or turn.move != typed[at].move:
            if not state.stored.is_wholly_on_paper:
                raise Refused(_("“%(move)s” was played online; change it by a ruling.", move=turn))
            return turn
    # No move can follow a resignation, so it is lifted, and entered again after the moves.
    return typed[len(stored)] if state.game.stop and len(typed) > len(stored) else None


def end_if_unfinished(state: State, ruling: Ruling) -> None:
    if state.game.next:
        _rule(state, ruling)
        accept(state, state.version)


def archive(state: State) -> None:
    if not state.is_archived:
        append(state, EventKind.ARCHIVED, Role.ARBITER)


def _rule(state: State, ruling: Ruling) -> None:
    require(state, Deed.RULE)
    append(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
