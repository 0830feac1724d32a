"""Looking ahead from one turn of a finished game."""

import json
from collections.abc import Mapping
from functools import reduce
from hashlib import sha256
from typing import Any, NamedTuple

from sirag.language import _
from sirag.rules import Game, Move, Player
from sirag.web.games.events import move_facts, move_from
from sirag.web.games.models import StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for
from sirag.web.pages.board import move_json
from sirag.web.wordlists import store

_MOST_WAITING = 6
# Further on, a search that was cut short has looked at few of the moves.
_MOVES_OF_A_GUESS = 4


class Found(NamedTuple):
    before: Game
    line: list[Move]
    """The best play of both."""
    best_lead: int | None = None
    """The mover's at the end of the game, if the search saw every line."""
    played_lead: int | None = None
    """The same after the move that was played, with the best play from there."""

    @property
    def end(self) -> Game:
        return reduce(Game.make, self.line, self.before)

    def as_json(self) -> dict[str, object]:
        line = list(map(move_json, self.line))
        return {"line": line, "bestLead": self.best_lead, "playedLead": self.played_lead}


class Wanted(NamedTuple):
    game: Game
    turn: int
    stored: StoredGame | None

    def job(self) -> Job | None:
        return Job.objects.filter(key=self._key()).first()

    def ask(self) -> Job:
        if Job.objects.filter(kind="search", due_at__isnull=False).count() >= _MOST_WAITING:
            raise Refused(_("I am searching for others just now. Try again in a minute."))
        return ask_for(self._key(), "search", **self._facts())

    def found_by(self, job: Job, adjustments: Mapping[Player, int]) -> Found:
        result = json.loads(job.whole_result())
        before, played = self.game.rewound(self.turn), self.game.turns[self.turn]
        line = list(map(move_from, result["line"]))
        if not result["exact"]:
            return Found(before, line[:_MOVES_OF_A_GUESS])

        def lead_in(game: Game) -> int:
            scores = game.result.final if game.result else game.totals
            own, partners = (
                scores[one] + adjustments.get(one, 0)
                for one in (played.player, played.player.partner)
            )
            return own - partners

        reply = result["reply_spread"]
        played_lead = None if reply is None else lead_in(before.make(played.move)) - reply
        return Found(before, line, lead_in(before) + result["spread"], played_lead)

    def _facts(self) -> dict[str, Any]:
        """`game` lets a contest's searches be deleted with it."""
        return {
            "game": self.stored and self.stored.id,
            "word_list": self.stored.word_list if self.stored else store.usual(),
            "string": self.game.string.tiles,
            "moves": [move_facts(turn.move) for turn in self.game.turns[: self.turn + 1]],
        }

    def _key(self) -> str:
        return f"search:{sha256(json.dumps(self._facts()).encode()).hexdigest()}"
