"""Which rulings can be undone.

Undoing a ruling that changed the play goes back to the play before it. That is sound only where
the rulings then left in force are those that held at that moment.
"""

from collections.abc import Sequence

from sirag.language import _
from sirag.rules.ruling import ENDING_KINDS, Ruling, RulingKind, in_force
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


def undoable(state: State) -> dict[int, Ruling]:
    """By their number, the last first."""
    rulings = zip(state.rulings, in_force(state.rulings), strict=True)
    undoing = _Undoing(state)
    return {
        number: ruling
        for number, (ruling, holds) in reversed(list(enumerate(rulings, start=1)))
        if holds and undoing.is_sound(number)
    }


def require_undoable(state: State, number: int) -> None:
    if not (0 < number <= len(state.rulings) and in_force(state.rulings)[number - 1]):
        raise Refused(_("That ruling can't be undone."))
    if not _Undoing(state).is_sound(number):
        raise Refused(_("A later ruling changed the game too. Undo that one first."))


class _Undoing:
    def __init__(self, state: State) -> None:
        self._rulings = state.rulings
        self._changed_the_play = [moment.changed_the_play for moment in state.ruled]

    def is_sound(self, number: int) -> bool:
        return self._leaves_the_play(number) or self._goes_straight_back(number)

    def _leaves_the_play(self, number: int) -> bool:
        """Ten points were given, then a zero: the points can go, and the zero stays."""
        has_same_deciders = self._deciders_without(number) == self._deciders(self._rulings)
        return has_same_deciders and not self._changed_the_play[number - 1]

    def _goes_straight_back(self, number: int) -> bool:
        """A zero was given, then the game awarded: the award can go, but not yet the zero."""
        return self._deciders_without(number) == self._deciders(self._rulings[: number - 1])

    def _deciders_without(self, number: int) -> set[int]:
        return self._deciders([*self._rulings, Ruling(RulingKind.UNDO, number=number)])

    def _deciders(self, rulings: Sequence[Ruling]) -> set[int]:
        """The places of those in force that decide the turns or the ending."""
        return {
            at
            for at, (ruling, holds) in enumerate(zip(rulings, in_force(rulings), strict=True))
            if holds
            and ruling.kind is not RulingKind.UNDO
            and (ruling.kind in ENDING_KINDS or self._changed_the_play[at])
        }
