"""What one cell of the table may say, and how likely each text is."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from sirag.pencil.cutouts import ALPHABET, CROSSED_OUT, NOTHING, Kind
from sirag.pencil.photo import Floats, Pixels
from sirag.rules.tiles import RACK_SIZE

LETTERS = slice(ALPHABET.index("A"), ALPHABET.index("Z") + 1)
DIGITS = slice(ALPHABET.index("0"), ALPHABET.index("9") + 1)
_PLUS, _CROSSED, _NOTHING = map(ALPHABET.index, ("+", CROSSED_OUT, NOTHING))

# However sure the recogniser is, a character may be another one, or a smudge, or go unseen.
_MISTAKEN, _SMUDGE, _UNSEEN = 4e-4, 2e-3, 1e-3
# A bare upright stroke hides in a ruled line, or in its twin.
_THIN, _THIN_UNSEEN = [ALPHABET.index(one) for one in "1I"], 8e-3
_PLUS_IS_OPTIONAL = 0.2
_PLAIN, _CLEAR, _UNLIKE = 0.98, 0.96, 1e-4
_LOOKALIKES = {Kind.POSITION: ("O0",), Kind.NUMBER: ("O0", "I1"), Kind.WORD: (), Kind.LETTERS: ()}


class Mark(NamedTuple):
    """A spot where a character may stand."""

    chances: Floats
    """Of each character of the alphabet, nothing included."""
    seen: Pixels
    """The recogniser's features there."""
    place: float = 0
    """From left to right: in frames at first, and then on the page."""


def marks_in(frames: Floats, seen: Pixels) -> list[Mark]:
    """A character that lasts for several frames is one mark."""
    starting = frames * (1 - np.vstack([np.zeros(frames.shape[1]), frames[:-1]]))
    starting[:, _NOTHING] = 0
    likeliest = frames[:, 1:].argmax(1)
    runs: list[list[int]] = []
    for at in np.flatnonzero(starting.sum(1) > 0.003).tolist():
        if runs and runs[-1][-1] == at - 1 and likeliest[at] == likeliest[at - 1]:
            runs[-1].append(at)
        else:
            runs.append([at])
    marks = []
    for run in runs:
        chances = starting[run].sum(0)
        chances[_NOTHING] = max(1 - chances.sum(), frames[run, _NOTHING].prod())
        peak = run[frames[run, _NOTHING].argmin()]
        marks.append(Mark(chances / chances.sum(), seen[peak], peak))
    return marks


class Cell:
    """A weighted automaton, whose state is how many of the marks a text has explained so far."""

    def __init__(self, marks: list[Mark], kind: Kind) -> None:
        self.marks, self.kind = marks, kind
        chances = np.array([mark.chances for mark in marks]).reshape(-1, len(ALPHABET))
        self.text = "".join(ALPHABET[at] for at in chances.argmax(1) if 0 < at < _CROSSED)
        """The likeliest, whether or not it makes sense."""
        self.crossed_out = float(1 - (1 - chances[:, _CROSSED]).prod())
        for pair in _LOOKALIKES[kind]:
            both = [ALPHABET.index(one) for one in pair]
            chances[:, both] = chances[:, both].sum(1, keepdims=True)
        idle = chances[:, _NOTHING] + chances[:, _CROSSED] + _SMUDGE
        idle += _PLUS_IS_OPTIONAL * chances[:, _PLUS] * (kind is Kind.LETTERS)
        chances += _MISTAKEN * (1 - chances[:, :1])
        # Scaled so that the likeliest text has about 1, and texts compare from cell to cell.
        best = np.maximum(idle, chances[:, 1:_CROSSED].max(1))
        passed = np.r_[0, np.log(idle / best).cumsum()]
        skips = np.triu(np.exp(passed - passed[:, None]))
        unseen = np.full(len(ALPHABET), _UNSEEN)
        unseen[_THIN] = _THIN_UNSEEN
        unseen[_PLUS] = _PLUS_IS_OPTIONAL
        steps = unseen[:, None, None] * np.eye(len(skips))
        steps[:, range(len(marks)), range(1, len(skips))] = chances.T / best
        self.steps: Floats = steps @ skips
        """For each character, the weight of going from one state to another."""
        self.start: Floats = skips[0]
        self.blank = float(self.start[-1])
        """The likelihood that nothing is written, or nothing that isn't crossed out."""
        self._known: dict[tuple[str, bool], float] = {}

    def likelihood(self, text: str) -> float:
        if (text, True) not in self._known:
            states = self.start
            for character in text:
                states = states @ self.steps[ALPHABET.index(character)]
            self._known[text, True] = float(states[-1])
        return self._known[text, True]

    @property
    def is_plain(self) -> bool:
        """Whether each mark is plainly one character, or plainly none."""
        return all(mark.chances.max() > _CLEAR for mark in self.marks)

    def plainly_respells(self, word: str) -> bool:
        """Whether it has that word, but in another order, or with a letter nothing like its own."""
        if self.text != word and sorted(self.text) == sorted(word):
            return True
        marks = [mark.chances for mark in self.marks if 0 < mark.chances.argmax() < _CROSSED]
        return len(marks) == len(word) and any(
            chances.max() > _PLAIN and chances[ALPHABET.index(letter)] < _UNLIKE
            for chances, letter in zip(marks, word, strict=True)
        )

    def rules_out(self, text: str) -> bool:
        """Whether it plainly has a character that the text lacks. A smudge may hide any other."""
        if self.crossed_out > 0.5:
            return False
        alike = str.maketrans({pair[0]: pair[1] for pair in _LOOKALIKES[self.kind]})
        plain = (mark.chances.argmax() for mark in self.marks if mark.chances.max() > _PLAIN)
        seen = "".join(ALPHABET[at] for at in plain if 0 < at < _CROSSED)
        rest = iter(text.upper().translate(alike))
        return not all(character in rest for character in seen.translate(alike))

    def in_any_order(self, tiles: str) -> float:
        """Summed over the orders."""
        tiles = "".join(sorted(tiles))
        if (tiles, False) not in self._known:
            steps = self.steps[[ALPHABET.index(tile) for tile in tiles]]
            states = np.zeros((2 ** len(tiles) + 1, len(self.start)))
            states[0] = self.start
            for subsets, smaller in _subsets(len(tiles)):
                states[subsets] = (states[smaller] @ steps).sum(0)
            repeats = np.prod([tiles[: at + 1].count(tile) for at, tile in enumerate(tiles)])
            self._known[tiles, False] = float(states[-2, -1] / repeats)
        return self._known[tiles, False]

    @cached_property
    def numbers(self) -> Floats:
        """The likelihood of each number from 0 to 999."""
        one = self.start @ self.steps[DIGITS]
        two = (one @ self.steps[DIGITS]).transpose(1, 0, 2).reshape(100, -1)
        three = (two @ self.steps[DIGITS, :, -1].T).ravel()
        return np.concatenate([one[:, -1], two[10:, -1], three[100:]])


@cache
def _subsets(count: int) -> list[tuple[list[int], list[list[int]]]]:
    """By size: the subsets as bits, and for each member the subset without it, or -1."""
    assert count <= RACK_SIZE + 1
    sizes = [[one for one in range(2**count) if one.bit_count() == n + 1] for n in range(count)]
    return [
        (
            subsets,
            [[one ^ 1 << at if one >> at & 1 else -1 for one in subsets] for at in range(count)],
        )
        for subsets in sizes
    ]
