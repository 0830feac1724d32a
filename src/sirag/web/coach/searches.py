"""Looking ahead from one turn of a finished game."""

from itertools import accumulate
from typing import Any, NamedTuple

from sirag.language import _
from sirag.rules import Game, Player
from sirag.web.coach.reviewing import Step
from sirag.web.games.events import move_from
from sirag.web.jobs.models import Job

_MOST_WAITING = 6
# Further on, a search that was cut short has looked at few of the moves.
_MOVES_OF_A_GUESS = 4


class Search(NamedTuple):
    line: list[Game]
    """The game after each move of the best play."""
    best_lead: int | None
    """The mover's at the end of the game, if the search saw every line."""
    played_lead: int | None
    """The same after the move that was played, with the best play from there."""


def has_room() -> bool:
    return Job.objects.filter(kind="search", due_at__isnull=False).count() < _MOST_WAITING


def search_of(step: Step, found: dict[str, Any]) -> Search:
    before, player = step.before, step.turn.player
    line = list(accumulate(map(move_from, found["line"]), Game.make, initial=before))[1:]
    if not found["exact"]:
        return Search(line[:_MOVES_OF_A_GUESS], None, None)
    reply = found["reply_spread"]
    played = None if reply is None else _lead(before.make(step.turn.move), player) - reply
    return Search(line, _lead(before, player) + found["spread"], played)


def ending_with(lead: int, player: Player, names: dict[Player, str]) -> str:
    if not lead:
        return _("a draw")
    winner = names[player if lead > 0 else player.partner]
    return f"{winner}\u00a0+{abs(lead)}"


def _lead(game: Game, player: Player) -> int:
    scores = game.result.final if game.result else game.totals
    return scores[player] - scores[player.partner]
