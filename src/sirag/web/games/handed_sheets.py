"""The sheets that have been handed in for a game, and still stand."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sirag.rules import Player
from sirag.web.games.events import Happening
from sirag.web.games.summary import Scores

KEPT_FOR_EACH_SENDER = 3


class HandedSheet(NamedTuple):
    event: int
    sender: str
    scores: Scores
    photo: int | None
    is_contradicted: bool = False
    """By a sheet whose scores the first release deleted, along with its photo."""


@dataclass
class HandedSheets:
    standing: list[HandedSheet] = field(default_factory=list)
    """The latest last."""
    sent_back: set[Player] = field(default_factory=set)

    @property
    def scores(self) -> Scores | None:
        return self.standing[-1].scores if self.standing else None

    @property
    def differ(self) -> bool:
        return len(self.last_words()) > 1 or any(one.is_contradicted for one in self.standing)

    def last_words(self, after: int = 0) -> set[Scores]:
        """The scores that each sender gave last, after that event."""
        return set({one.sender: one.scores for one in self.standing if one.event > after}.values())

    def add(self, event: Happening) -> None:
        own = [one for one in self.standing if one.sender == event.role]
        if len(own) == KEPT_FOR_EACH_SENDER:
            self.standing.remove(own[0])
        a, b = event.facts["scores"]
        photo, is_contradicted = event.facts["photo"], "contradicted" in event.facts
        self.standing.append(HandedSheet(event.number, event.role, (a, b), photo, is_contradicted))
        self.sent_back.clear()

    def set_aside(self, event: Happening) -> None:
        self.standing = [one for one in self.standing if one.event not in event.facts["sheets"]]
        self.sent_back.update(map(Player, event.facts["told"]))
