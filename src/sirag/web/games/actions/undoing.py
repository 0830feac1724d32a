"""Which rulings can be undone."""

from collections.abc import Sequence

from sirag.language import _
from sirag.rules.ruling import ENDING_KINDS, Ruling, RulingKind, in_force
from sirag.web.games.actions.common import Refused
from sirag.web.games.state import State


def undoable(state: State) -> dict[int, Ruling]:
    """By their number, the last first."""
    rulings = zip(state.rulings, in_force(state.rulings), strict=True)
    return {
        number: ruling
        for number, (ruling, holds) in reversed(list(enumerate(rulings, start=1)))
        if holds and not _is_built_on(state, number)
    }


def require_undoable(state: State, number: int) -> None:
    if not (0 < number <= len(state.rulings) and in_force(state.rulings)[number - 1]):
        raise Refused(_("That ruling can't be undone."))
    if _is_built_on(state, number):
        raise Refused(_("A later ruling changed the game too. Undo that one first."))


def _is_built_on(state: State, number: int) -> bool:
    """Undoing goes back to the play before the ruling, which must fit the rulings then in force."""
    entries = state.ruled
    deciding = {
        at
        for at, (ruling, entry) in enumerate(zip(state.rulings, entries, strict=True))
        if ruling.kind in ENDING_KINDS
        or (entry.changed_the_play and ruling.kind is not RulingKind.UNDO)
    }

    def holding(rulings: Sequence[Ruling]) -> set[int]:
        return deciding & {at for at, holds in enumerate(in_force(rulings)) if holds}

    after = holding([*state.rulings, Ruling(RulingKind.UNDO, number=number)])
    leaves_the_play = after == holding(state.rulings) and not entries[number - 1].changed_the_play
    return not (leaves_the_play or after == holding(state.rulings[: number - 1]))
