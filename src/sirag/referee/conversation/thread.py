"""A conversation being read, with a view of what came just before and of what follows."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from sirag.notation.claim import Claim, Tone
from sirag.notation.conversation.utterances import Utterance
from sirag.referee.reading import WITNESSES


class Thread:
    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self.utterances = utterances
        self.at = -1
        self._used: set[int] = set()
        self._witnesses = [
            at
            for at, one in enumerate(utterances)
            if one.claim and one.claim.certainty and one.claim.tone <= Tone.PASSING
        ]

    def __iter__(self) -> Iterator[Utterance]:
        for self.at, utterance in enumerate(self.utterances):  # noqa: B020
            if self.at not in self._used:
                yield utterance

    def use(self, at: int) -> None:
        """It is accounted for, with whatever else was found on its line."""
        first = self.utterances[at]
        self._used.add(at)
        for place, one in self.after(WITNESSES, at):
            if first.text and (one.line, one.sender) == (first.line, first.sender) and not one.text:
                self._used.add(place)

    def after(self, count: int, at: int | None = None) -> Iterator[tuple[int, Utterance]]:
        start = (self.at if at is None else at) + 1
        return self._unused(range(start, min(start + count, len(self.utterances))))

    def before(self, count: int) -> Iterator[tuple[int, Utterance]]:
        """The nearest first."""
        return self._unused(range(self.at - 1, max(self.at - 1 - count, -1), -1))

    def _unused(self, places: range) -> Iterator[tuple[int, Utterance]]:
        return ((at, self.utterances[at]) for at in places if at not in self._used)

    def witnesses(self) -> list[tuple[int, Claim]]:
        """The next claims that are written as moves. They show what the players took to be so."""
        first = bisect_right(self._witnesses, self.at)
        places = (at for at in self._witnesses[first : first + 2 * WITNESSES])
        claims = ((at, self.utterances[at].claim) for at in places if at not in self._used)
        return [(at, claim) for at, claim in claims if claim][:WITNESSES]

    def later(self) -> list[Claim]:
        return [claim for _at, claim in self.witnesses()]

    @property
    def is_past_its_moves(self) -> bool:
        return not self._witnesses or self._witnesses[-1] <= self.at
