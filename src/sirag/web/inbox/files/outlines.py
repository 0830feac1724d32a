"""A copy in brief: enough to tell whether another is of the same game, and to ask who played it."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from sirag.referee.report import Report
from sirag.rules import Player, Turn
from sirag.web.inbox.files.clues import Clues
from sirag.web.inbox.files.senders import words_of

# Children on one string have the same first tiles, and often find the same first words.
_WORDS_THAT_TELL_A_GAME = 8
_LEAST_SHARE_ALIKE = 0.75


class Outline(NamedTuple):
    words: Sequence[str] = ()
    """Each with its position, in the order of play. A pass tells nothing, and is left out."""
    scores: Sequence[int] = ()
    """The final ones, if the copy can be followed to the end."""
    names: Mapping[str, str] = {}
    """By seat, as the file has them. Like the senders, they are kept only until it has a game."""
    senders: Mapping[str, str] = {}

    @classmethod
    def of(cls, report: Report) -> "Outline":
        rows = (row for row in report.rows if row.takes_a_turn and row.claim.word)
        words = [_placed(row.turn) if row.turn else row.claim.move.upper() for row in rows]
        result = None if report.stopped else report.record.game.result
        return cls(words, [result.final[seat] for seat in Player] if result else [])

    @classmethod
    def of_turns(cls, turns: Iterable[Turn]) -> "Outline":
        return cls([_placed(turn) for turn in turns if turn.position])

    @classmethod
    def from_json(cls, facts: dict[str, Any] | None) -> "Outline":
        return cls(**facts or {})

    def as_json(self) -> dict[str, Any]:
        return self._asdict()

    def with_names_in(self, clues: Clues) -> "Outline":
        senders = {seat.value: name for seat, name in clues.movers if seat and _is_a_name(name)}
        names = {seat.value: name for seat, name in clues.names.items() if name}
        return self._replace(names=names, senders=senders)

    @property
    def nameless(self) -> "Outline":
        return Outline(self.words, self.scores)

    def is_of_the_game_of(self, other: "Outline") -> bool:
        """For two on one string. After a slip two copies agree again, and two games never do."""
        if self._names_others_than(other):
            return False
        shorter, longer = sorted(
            (list(self.words), list(other.words)), key=lambda one: (len(one), one)
        )
        *runs, _end = SequenceMatcher(None, shorter, longer, autojunk=False).get_matching_blocks()
        alike = sum(run.size for run in runs)
        if alike < max(_WORDS_THAT_TELL_A_GAME, _LEAST_SHARE_ALIKE * len(shorter)):
            return False
        # Nothing follows the last move to show that it was only a slip.
        may_differ_at_the_end = len(shorter) == len(longer) and bool(self.scores or other.scores)
        return len(shorter) - (runs[-1].a + runs[-1].size) <= may_differ_at_the_end

    def _names_others_than(self, other: "Outline") -> bool:
        own, theirs = (words_of(" ".join(one.names.values())) for one in (self, other))
        return len(self.names) == len(other.names) == len(Player) and own.isdisjoint(theirs)


def _placed(turn: Turn) -> str:
    return f"{turn.position} {turn.word}".upper()


def _is_a_name(sender: str) -> bool:
    """A phone shows a number or an address for whoever is not among its contacts."""
    return not any(letter.isdigit() or letter == "@" for letter in sender)
