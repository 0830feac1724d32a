"""Where the forms match a text, and which of several matches stands."""

from collections.abc import Iterator
from typing import NamedTuple

from sirag.notation.moves import grammar
from sirag.notation.moves.forms import Form, forms_to_try


class FormMatch(NamedTuple):
    start: int
    end: int
    parts: dict[str, str]
    form: Form

    @property
    def numbered(self) -> bool:
        return "number" in self.parts or "count" in self.parts

    @property
    def is_weak(self) -> bool:
        whole, scored, *_rest = self.rank
        return not (scored and (whole or "number" in self.parts))

    @property
    def rank(self) -> tuple[bool, ...]:
        word = self.parts.get("word", "")
        # `10 A` is a square sooner than the word A on row O.
        has_word = len(word) > self.has_zero_for_o
        whole = "pas" in self.parts or ("position" in self.parts and has_word)
        scored = "score" in self.parts
        return (
            whole,
            scored,
            self.numbered,
            has_word and word.isupper(),
            "verb" in self.parts,
            has_word,
            not self.has_zero_for_o,
        )

    @property
    def has_zero_for_o(self) -> bool:
        return self.parts.get("position", "").isdigit()

    def displaces(self, earlier: "FormMatch") -> bool:
        """In `H4 40 CU+ETMAN` the score is no position, with the letters for its word."""
        takes_the_score = self.has_zero_for_o and {"position", "score"} <= earlier.parts.keys()
        may = self.start == earlier.start or (earlier.is_weak and not takes_the_score)
        return may and self.rank > earlier.rank


def best_matches(text: str) -> Iterator[FormMatch]:
    """Of matches that overlap the first stands, unless it is weak and a later one is better."""
    matches = [
        FormMatch(
            *match.span(), {name: part for name, part in match.groupdict().items() if part}, form
        )
        for form in forms_to_try(text)
        for match in grammar.compiled(form.pattern).finditer(text)
    ]
    best = None
    for found in sorted(matches, key=lambda found: found.start):
        # In `am ales h4 venit` only the game can tell which word was meant.
        is_rival = best and best.is_weak and found.start > best.start and found.rank == best.rank
        if best and (found.start >= best.end or is_rival):
            yield best
            best = None
        if not best or found.displaces(best):
            best = found
    if best:
        yield best
