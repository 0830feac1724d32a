"""Events as values, and the facts that each kind holds."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from sirag.contest.pace import Period
from sirag.rules import Game, Move, Player, Position
from sirag.rules.ruling import Ruling, RulingKind


class Happening(NamedTuple):
    """An event without its database row, which costs more to load than to replay."""

    number: int
    kind: str
    role: str
    reported: bool
    facts: dict[str, Any]
    at: datetime

    @property
    def player(self) -> Player:
        return Player(self.role)


@dataclass(frozen=True)
class Proposal:
    """A player asks to change `turns[index]`, to take it back (no move), or to admit words."""

    number: int
    asker: Player
    index: int | None
    move: Move | None
    words: tuple[str, ...]


class Moment(NamedTuple):
    """An event with the game before and after it."""

    event: Happening
    before: Game
    after: Game

    @property
    def changed_the_play(self) -> bool:
        """The turns or the ending, as opposed to the points alone."""
        return _play_of(self.before) != _play_of(self.after)


def _play_of(game: Game) -> tuple[object, ...]:
    return game.turns, game.stop and (game.stop.ending, game.stop.winner)


def move_facts(move: Move) -> dict[str, Any]:
    return {"position": str(move.position or ""), "word": move.word, "drawn": move.drawn}


def move_from(facts: dict[str, Any]) -> Move:
    position = Position.parse(facts["position"]) if facts["position"] else None
    return Move(position, facts["word"], facts["drawn"])


def ruling_from(facts: dict[str, Any]) -> Ruling:
    player = Player(facts["player"]) if facts["player"] else None
    scores = tuple(facts["scores"]) if facts["scores"] else None
    return Ruling(
        RulingKind(facts["kind"]), facts["reason"], player, facts["number"], facts["word"], scores
    )


def absence_facts(days: Period) -> dict[str, str]:
    return {"first": days.first.isoformat(), "last": days.last.isoformat()}


def absence_from(event: Happening) -> Period | None:
    """A stored return may name no absence, and then it ends all of that player's."""
    if not event.facts:
        return None
    return Period(*(date.fromisoformat(event.facts[end]) for end in Period._fields))


def proposal_from(event: Happening) -> Proposal:
    facts = event.facts
    move = move_from(facts["move"]) if facts["move"] else None
    return Proposal(event.number, event.player, facts["index"], move, tuple(facts["words"]))
