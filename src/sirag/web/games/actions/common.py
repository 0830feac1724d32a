"""Who acts, and how an action says no."""

from typing import NamedTuple

from sirag.language import _
from sirag.referee import Finding
from sirag.rules import Player
from sirag.web.games.models import Seat
from sirag.web.games.state import State


class Refused(Exception):
    """The action doesn't fit the game as it stands. Nothing was changed."""


class Unplayable(Refused):
    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(" ".join(finding.message for finding in findings))
        self.findings = findings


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


def require_version(state: State, version: int) -> None:
    if version != state.version:
        raise Refused(_("The game has changed meanwhile. Look at it again."))


def require_no_mediation(state: State) -> None:
    if state.call:
        raise Refused(_("The arbiter has been called. The game waits for their ruling."))


def require_no_ending_ruling(state: State) -> None:
    if state.is_ended_by_arbiter:
        raise Refused(_("The game is over. Undo the ruling that ended it first."))
