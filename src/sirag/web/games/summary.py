"""What lists show of a game, kept in its row so that they need no replay."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

from sirag.contest.pace import Period
from sirag.rules import Player

Scores = tuple[int, int]


@dataclass(frozen=True)
class Summary:
    version: int
    scores: Scores
    """The final ones, once there are any."""
    winner: Player | None
    is_awarded: bool
    is_reported: bool
    """A confirmation is only the partner's word."""
    is_on_paper: bool
    """Both players play elsewhere: on paper, or by link."""
    is_accepted: bool
    handed_scores: Scores | None
    is_disputed: bool
    """The sheets differ from each other, or from the result accepted."""
    sent_back: tuple[Player, ...]
    """Those whose sheet the arbiter set aside, until another is handed in."""
    moves: int
    tiles_placed: int
    extra_days: int
    waiting_since: date
    silent_since: date
    absences: tuple[Period, ...]
    mediations: tuple[Period, ...]

    def as_json(self) -> Any:
        return json.loads(json.dumps(asdict(self), default=date.isoformat))

    @classmethod
    def from_json(cls, facts: dict[str, Any]) -> "Summary":
        typed: dict[str, Any] = {
            "scores": tuple(facts["scores"]),
            "winner": facts["winner"] and Player(facts["winner"]),
            "handed_scores": facts["handed_scores"] and tuple(facts["handed_scores"]),
            "sent_back": tuple(map(Player, facts["sent_back"])),
            "waiting_since": date.fromisoformat(facts["waiting_since"]),
            "silent_since": date.fromisoformat(facts["silent_since"]),
            "absences": tuple(map(_period, facts["absences"])),
            "mediations": tuple(map(_period, facts["mediations"])),
        }
        return cls(**facts | typed)


def _period(days: list[str]) -> Period:
    return Period(*map(date.fromisoformat, days))
