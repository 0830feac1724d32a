"""Who was ahead, turn by turn."""

from itertools import accumulate

from sirag.rules.game import Game
from sirag.rules.turn import Player


def leads(game: Game) -> list[int]:
    """A's lead after each turn, in points from moves."""
    return list(accumulate(one.score * (1 if one.player is Player.A else -1) for one in game.turns))


def deciding_turn(game: Game) -> int | None:
    """The index of the turn from which the winner stayed ahead; the last, if the leftovers won."""
    winner = game.result and game.result.winner
    if not winner or not game.turns:
        return None
    ahead = [lead > 0 if winner is Player.A else lead < 0 for lead in leads(game)]
    if not ahead[-1]:
        return None if game.stop else len(ahead) - 1
    return max((at + 1 for at, is_ahead in enumerate(ahead) if not is_ahead), default=0)
