"""Who acts, what the phase lets them do, and appending the event."""

from typing import Any, NamedTuple

from django.utils import timezone

from sirag.language import _
from sirag.notation.headings import LONGEST_REASONS_IN_ALL, MOST_ADMITTED, MOST_RULINGS
from sirag.rules import Player
from sirag.web.games.events import Happening
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.phase import Deed, Phase
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State

# Every page of a game replays its events. A long game has 60 turns, and a few of the others.
MOST_TURNS = 200
MOST_EVENTS = {EventKind.MOVED: 600, EventKind.ASKED: 100, EventKind.RULED: MOST_RULINGS}
MOST_OF_ANOTHER_KIND = 300
"""For each seat, so that a child who keeps tapping stops neither partner nor arbiter."""


class Actor(NamedTuple):
    """A player's seat, acting for itself or reporting what its partner on paper did."""

    seat: Seat
    for_partner: bool = False

    @property
    def game_id(self) -> str:
        return self.seat.game_id

    def player_in(self, state: State) -> Player:
        own = Player(self.seat.role)
        if self.for_partner and not state.stored.seat[own.partner].on_paper:
            raise Refused(_("Your partner plays on their own link, so you can't act for them."))
        return own.partner if self.for_partner else own


def require(state: State, deed: Deed) -> None:
    if not state.phase.allows(deed):
        raise Refused(_why_not(state.phase))


def _why_not(phase: Phase) -> str:
    match phase:
        case Phase.PLAYING | Phase.HANDED_IN:
            return _("The game is not over yet.")
        case Phase.PROPOSAL:
            return _("A request is still open. Settle it first.")
        case Phase.MEDIATION:
            return _("The arbiter has been called. The game waits for their ruling.")
        case Phase.CONFIRMING:
            return _("The game is over.")
        case Phase.MOVED:
            return _("This game goes on by link now.")
        case Phase.ARCHIVED:
            return _("This contest is over, so its games are closed and it keeps no more contacts.")
    return _("The result is settled. Only an arbiter can change it now.")


def require_version(state: State, version: int) -> None:
    if version != state.version:
        raise Refused(_("The game has changed meanwhile. Look at it again."))


def require_no_ending_ruling(state: State) -> None:
    if state.is_ended_by_arbiter:
        raise Refused(_("The game is over. Undo the ruling that ended it first."))


def append(
    state: State, kind: EventKind, role: str, reported: bool = False, /, **facts: Any
) -> None:
    """To the state alone: the ledger saves it when the lock is given up."""
    most = MOST_EVENTS.get(kind, MOST_OF_ANOTHER_KIND)
    if kind is EventKind.MOVED and len(state.game.turns) >= MOST_TURNS:
        raise Refused(_("A game holds at most %(most)d turns.", most=MOST_TURNS))
    roles = Role if kind in MOST_EVENTS else [role]
    if sum(state.counts[kind, one] for one in roles) >= most:
        raise Refused(_("This can be done at most %(most)d times in one game.", most=most))
    if kind in (EventKind.ASKED, EventKind.RULED):
        _require_room_in_the_file(state, facts)
    state.take(Happening(len(state.history) + 1, kind, role, reported, facts, timezone.now()))


def _require_room_in_the_file(state: State, facts: dict[str, Any]) -> None:
    """Past these limits the game's file and its sheet could not be read again."""
    words = facts.get("words") or facts.get("word", "").split()
    ruled = [ruling.word for ruling in state.rulings if ruling.word]
    if words and len([*state.admitted, *ruled, *words]) > MOST_ADMITTED:
        raise Refused(_("A game has at most %(most)d admitted words.", most=MOST_ADMITTED))
    reason, most = facts.get("reason", ""), LONGEST_REASONS_IN_ALL
    if reason and sum(len(ruling.reason) for ruling in state.rulings) + len(reason) > most:
        raise Refused(_("A game's reasons have at most %(most)d characters in all.", most=most))
