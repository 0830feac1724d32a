"""The words that count in one game."""

from collections.abc import Container
from dataclasses import dataclass

from sirag.rules import Score, Turn


@dataclass(frozen=True)
class Vocabulary:
    words: Container[str] | None = None
    """With no list, every word counts."""
    strict: bool = False
    """A strict list refuses a word that it lacks; another only doubts it."""
    admitted: frozenset[str] = frozenset()

    def unknown(self, formed: Score) -> list[str]:
        if self.words is None:
            return []
        words = dict.fromkeys(scored.word.upper() for scored in formed.words)
        return [word for word in words if word not in self.admitted and word not in self.words]

    def allows(self, turn: Turn) -> bool:
        return not (self.strict and self.unknown(turn.breakdown))
