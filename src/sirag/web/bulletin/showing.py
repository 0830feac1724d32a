"""Which finished games the public may step through, and the code that opens each."""

from sirag.engine.decency import is_decent
from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.links import Link
from sirag.notation.links.envelope import encode
from sirag.notation.links.fields import NAME_LENGTH
from sirag.rules.ruling import ENDING_KINDS, RulingKind, in_force
from sirag.web.coach.finished_games import FinishedGame

_CHANGING_THE_RESULT = (RulingKind.ADJUST, *ENDING_KINDS)


def has_obscene_word(game: FinishedGame) -> bool:
    return not all(map(is_decent, game.record.game.turns))


def has_erased_player(game: FinishedGame) -> bool:
    return any(entry.is_erased for entry in game.pairing.entries.values())


def code_of(game: FinishedGame, names: dict[int, str]) -> str:
    """Empty for a game that stays closed. It holds the moves, the result and the two names."""
    if game.is_live or has_erased_player(game) or has_obscene_word(game):
        return ""
    rulings = zip(game.record.rulings, in_force(game.record.rulings), strict=True)
    record = Record(
        game.record.game,
        {player: _fitted(names[entry.pk]) for player, entry in game.pairing.entries.items()},
        tuple(one for one, holds in rulings if holds and one.kind in _CHANGING_THE_RESULT),
        as_played=game.record.as_played,
    )
    try:
        return encode(Link(record))
    except Unusable:
        return ""


def _fitted(name: str) -> str:
    """A link would cut it without a sign, and so misspell it."""
    return name if len(name) <= NAME_LENGTH else name[: NAME_LENGTH - 1] + "…"
