"""The words that count in one game."""

from dataclasses import dataclass

from sirag.language import _
from sirag.rules import Score, Turn
from sirag.words import WordList


@dataclass(frozen=True)
class Vocabulary:
    words: WordList | None = None
    """With no list, every word counts."""
    admitted: frozenset[str] = frozenset()

    @property
    def strict(self) -> bool:
        return bool(self.words and self.words.strict)

    def knows(self, word: str) -> bool:
        return self.words is None or word in self.admitted or word in self.words

    def unknown(self, formed: Score) -> list[str]:
        words = dict.fromkeys(scored.word.upper() for scored in formed.words)
        return [word for word in words if not self.knows(word)]

    def allows(self, turn: Turn) -> bool:
        return not (self.strict and self.unknown(turn.breakdown))

    def opinion(self, word: str) -> str:
        """The answer to “is this a word?”, with the list that gives it."""
        if self.words is None or word in self.admitted:
            return _("%(word)s is admitted in this game.", word=word)
        if self.strict and word in self.words:
            return _("%(word)s is in the list %(name)s.", word=word, name=self.words.title)
        if self.strict:
            return _("%(word)s is not in the list %(name)s.", word=word, name=self.words.title)
        if word in self.words:
            return _("%(word)s is in Sirag's list, but that is not the official one.", word=word)
        return _("%(word)s is not in Sirag's list, but that is not the official one.", word=word)
