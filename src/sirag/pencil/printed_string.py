"""Reads the string from a form's printed letters, which must be the 100 tiles."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import rustworkx

from sirag.pencil.cell import Mark
from sirag.pencil.cutouts import ALPHABET, Kind
from sirag.pencil.flat import Flat
from sirag.pencil.lines import Lines, clarity
from sirag.pencil.photo import Floats
from sirag.pencil.profiles import peaks, smoothed
from sirag.rules import FRSC, TileString

TILES = "".join(sorted(set(FRSC.tiles)))
_COUNT = len(FRSC.tiles)
_USUAL_LETTER = 0.45
"""As a share of the side of the grid's squares."""
_STEP = 4
_SIZES = (0.7, 0.85, 1, 1.2)
_FEWEST_IN_A_LINE, _MOST_LINES = 6, 14
_MISTAKEN = 1e-4

_Readings = Sequence[Sequence[Mark]]
"""Of one line, at several sizes, the clearest first."""


class Guess(NamedTuple):
    string: TileString
    lead: float
    """Over the next likeliest string, as a log-likelihood."""
    strain: float
    """How much less likely it is than each place's likeliest letter."""


def letters_in(flat: Flat, span: range, foot: int, square: float) -> Floats | None:
    """For each place of the string, the log-likelihood of each of `TILES`."""
    height = _USUAL_LETTER * square
    # The page's edge would be read as a letter.
    used = np.flatnonzero(flat.ink[:foot, span].sum(0) > height / 2)
    span = span[used[0] : used[-1] + 1] if len(used) else span
    inked = smoothed(flat.ink[:foot, span].sum(1), int(height) | 1) > height
    tried = [y for y in range(0, foot, _STEP) if inked[y]]
    profile = np.zeros(foot // _STEP + 1, np.float32)
    for y, marks in zip(tried, Lines(tried, span, height).read(flat, Kind.STRING), strict=True):
        profile[y // _STEP] = max(0, clarity(marks))
    found = peaks(smoothed(profile, 3), 1.2, 1.3 * height / _STEP)[-_MOST_LINES:]
    middles = [at * _STEP for at in found]
    sizes = [Lines(middles, span, height * size).read(flat, Kind.STRING) for size in _SIZES]
    lines = [
        [_present(marks) for marks in sorted(line, key=clarity, reverse=True)]
        for line in zip(*sizes, strict=True)
    ]
    lines = [line for line in lines if len(line[0]) >= _FEWEST_IN_A_LINE]
    parts = (_in_order(lines[first:end]) for first, end in combinations(range(len(lines) + 1), 2))
    wholes = [part for part in parts if part is not None]
    return max(wholes, key=_plainness, default=None)


def _present(marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.chances[1:-1].sum() > 0.4]


def _plainness(letters: Floats) -> float:
    """A title may have as many letters as a line, but they don't complete the 100 tiles."""
    seen = Counter(TILES[at] for at in letters.argmax(1))
    return float(letters.max(1).sum()) - 3 * (seen - Counter(FRSC.tiles)).total()


def _in_order(lines: Sequence[_Readings]) -> Floats | None:
    """Where those lines have 100 letters. If they stand in columns, a few may go unseen."""
    counts = [len(line[0]) for line in lines]
    each, rest = divmod(_COUNT, len(lines))
    whole = [marks for line in lines for marks in line if len(marks) == each]
    if not rest and whole and abs(np.array(counts) - each).max() <= 3:
        places = np.array([[mark.place for mark in marks] for marks in whole])
        columns = np.median(places, axis=0)
        if np.percentile(abs(places - columns), 90) < np.diff(columns).min() / 3:
            return np.vstack([_at(columns, line) for line in lines])
    if sum(counts) != _COUNT:
        return None
    return np.vstack([_at(np.array([mark.place for mark in line[0]]), line) for line in lines])


def _at(places: Floats, readings: _Readings) -> Floats:
    sums, reach = np.full((len(places), len(TILES)), _MISTAKEN), np.median(np.diff(places)) * 0.45
    for weight, marks in zip((0.5, 0.35, 0.15), readings, strict=False):
        for mark in marks:
            if (apart := abs(places - mark.place)).min() < reach:
                sums[apart.argmin()] += weight * mark.chances[list(map(ALPHABET.index, TILES))]
    unseen = (1 - sums.sum(1, keepdims=True)).clip(0) / len(TILES)
    likelihoods: Floats = np.log(sums + unseen)
    return likelihoods


def likeliest(letters: Floats) -> Guess:
    """The best way to deal the 100 tiles to the places."""
    kinds = np.array(list(map(TILES.index, FRSC.tiles)))
    weights = np.zeros((2 * _COUNT, 2 * _COUNT))
    weights[:_COUNT, _COUNT:] = 1 + 1000 * (letters - letters.min())[:, kinds]
    graph = rustworkx.PyGraph.from_adjacency_matrix(weights + weights.T)
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    dealt = kinds[[tile - _COUNT for _place, tile in sorted(map(sorted, pairs))]]
    own = letters[np.arange(_COUNT), dealt]
    # Any other string passes tiles round a ring of places. The cheapest ring is Floyd's to find.
    costs = np.array([(own[:, None] - letters)[dealt == at].min(0) for at in range(len(TILES))])
    np.fill_diagonal(costs, np.inf)
    for at in range(len(TILES)):
        costs = np.minimum(costs, costs[:, at, None] + costs[at])
    string = TileString("".join(TILES[at] for at in dealt))
    return Guess(string, float(costs.diagonal().min()), float((letters.max(1) - own).sum()))
