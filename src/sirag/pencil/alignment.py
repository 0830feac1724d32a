"""Fits a layout's ruled lines to a photo, working outwards from a part that is already found.

All rows look alike, so a line is sought only once the fit is too close to take its neighbour
for it.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sirag.pencil.photo import Floats, Photo, Pixels
from sirag.pencil.warp import Warp
from sirag.sheet.layout import BOARD, Box, Layout, Table

# In millimetres.
_PIECE = 12.0
_STEP = 0.15
_ACROSS = np.arange(-20, 21) * _STEP
_ALONG = np.linspace(-0.45, 0.45, 21) * _PIECE
_FLANK = 3
_LINE_ERROR = 0.15
_ON_THE_LINE = 0.35

_FAINTEST_LINE = 0.008
_MOST_ROUNDS, _MOST_MENDINGS = 40, 6

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Page:
    photo: Photo
    layout: Layout
    warp: Warp
    pieces: Floats
    """The middles of short pieces of the ruled lines."""
    found: Mask
    """Which of them are in the photo, where the fit expects them."""

    def share_found(self, box: Box, around: float = 0) -> float:
        low, high = (box.left - around, box.top - around), (box.right + around, box.bottom + around)
        inside = np.all((self.pieces >= low) & (self.pieces <= high), axis=1)
        return float(self.found[inside].mean()) if inside.any() else 0

    def shows(self, box: Box) -> bool:
        """Whether a cell is in the photo, and neither covered nor torn off."""
        ends = np.array([(box.left + 1, box.top + 1), (box.right - 1, box.bottom - 1)])
        return bool(self.photo.holds(self.warp(ends)).all()) and self.share_found(box, 9) > 0.2

    def cut(self, box: Box, width: int, height: int) -> Pixels:
        """A part of the page, straightened."""
        # The warp is smooth and costly, so it is taken at a few knots and spread between them.
        knots = max(2, round(box.width / 8)), max(2, round(box.height / 8))
        xs = np.linspace(box.left, box.right, knots[0])
        ys = np.linspace(box.top, box.bottom, knots[1])
        bent = self.warp(np.stack(np.meshgrid(xs, ys), axis=-1)).transpose(2, 0, 1)
        points = _between(height, knots[1]) @ bent @ _between(width, knots[0]).T
        return self.photo.at(points.transpose(1, 2, 0))


@cache
def _between(pixels: int, knots: int) -> Floats:
    places = (np.arange(pixels) + 0.5) / pixels * (knots - 1)
    weights: Floats = np.maximum(0, 1 - abs(places[:, None] - np.arange(knots)))
    return weights


def align(photo: Photo, layout: Layout, warp: Warp, only: tuple[Table, ...] = ()) -> Page:
    """`warp` is good near one spot, and is improved in place. `only` limits the lines sought."""
    middles, ways = _pieces(only or (layout.turns, *layout.closing, BOARD))
    seen, normals = np.zeros_like(middles), np.zeros_like(middles)
    tried, found = np.zeros((2, len(middles)), bool)
    reach = min(layout.turns.heights) / 7
    for _round in range(_MOST_ROUNDS):
        left = np.flatnonzero(~tried)
        errors = warp.error(middles[left], _frames(warp, middles[left], ways[left])[3])
        if not len(left) or errors.min() > 4 * reach:
            break
        near = errors <= max(reach, np.sort(errors)[:16][-1])
        now = left[near]
        seen[now], normals[now], found[now] = _seek(
            photo, warp, middles[now], ways[now], errors[near]
        )
        tried[now] = True
        warp.learn(middles[found], seen[found], normals[found], _LINE_ERROR)
    # Past a fold the lines veer off more sharply than was expected, so they are crept up on.
    share = 0.0
    for _round in range(_MOST_MENDINGS):
        before, share = share, float(_refit(photo, warp, middles, ways, reach).mean())
        if not before + 0.005 < share < 0.97:
            break
    found = _refit(photo, warp, middles, ways, 0.3)
    return Page(photo, layout, warp, middles, found)


def _refit(photo: Photo, warp: Warp, middles: Floats, ways: Floats, error: float) -> Mask:
    """Seeks every piece again, and says which then lie on the fit."""
    seen, normals, found = _seek(photo, warp, middles, ways, np.full(len(middles), error))
    warp.learn(middles[found], seen[found], normals[found], _LINE_ERROR)
    misses = abs(((seen - warp(middles)) * normals).sum(1)) / warp.pixels_per_mm
    on_the_fit: Mask = found & (misses < _ON_THE_LINE)
    return on_the_fit


@cache
def _pieces(tables: tuple[Table, ...]) -> tuple[Floats, Floats]:
    """Their middles, and the ways they run."""
    pieces = []
    for table in tables:
        xs, ys = table.xs, table.ys
        # The names are underlined just above the first table's top edge.
        pieces += [(x, y, 1, 0) for y in ys[table is tables[0] :] for x in _middles(xs[0], xs[-1])]
        pieces += [(x, y, 0, 1) for x in xs for y in _middles(ys[0], ys[-1])]
    return np.array(pieces)[:, :2], np.array(pieces)[:, 2:]


def _middles(start: float, end: float) -> list[float]:
    ends = np.linspace(start, end, max(1, int((end - start) / _PIECE)) + 1)
    return [(one + other) / 2 for one, other in pairwise(ends)]


def _frames(warp: Warp, middles: Floats, ways: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """In the photo: each middle, a millimetre along the line, one across it, and its normal."""
    at = warp(middles)
    along, across = warp(middles + ways) - at, warp(middles + ways[:, ::-1]) - at
    return at, along, across, along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]


def _seek(
    photo: Photo, warp: Warp, middles: Floats, ways: Floats, errors: Floats
) -> tuple[Floats, Floats, Mask]:
    """A point of each line in the photo, its normal there, and whether it was found at all."""
    at, along, across, normals = _frames(warp, middles, ways)
    widest = min(len(_ACROSS) // 2, int(3 * errors.max() / _STEP) + _FLANK + 1)
    offsets = _ACROSS[len(_ACROSS) // 2 - widest :][: 2 * widest + 1]
    darkness = photo.at(
        at[:, None, None]
        + _ALONG[:, None, None] * along[:, None, None]
        + offsets[:, None] * across[:, None, None]
    )
    # Writing has gaps and a ruled line has none, so only the lightest points along each count.
    gaps = np.sort(darkness, axis=1)[:, 1 : len(_ALONG) // 2].mean(1)
    strength = gaps[:, _FLANK:-_FLANK] - (gaps[:, : -2 * _FLANK] + gaps[:, 2 * _FLANK :]) / 2
    offsets = offsets[_FLANK:-_FLANK]
    # Beyond the usual strength of a ruled line, darker is no likelier: it is writing.
    usual = np.median(strength.max(1))
    likely = strength.clip(0, usual) * np.exp(-((offsets / errors[:, None]) ** 2) / 4)
    is_peak = (strength[:, 1:-1] >= strength[:, :-2]) & (strength[:, 1:-1] >= strength[:, 2:])
    best = (likely[:, 1:-1] * is_peak).argmax(1) + 1
    before, peak, after = (strength[np.arange(len(at)), best + step] for step in (-1, 0, 1))
    finer = np.clip((after - before) / np.maximum(2 * (2 * peak - before - after), 1e-6), -1, 1)
    found = (
        (peak > max(_FAINTEST_LINE, usual / 4))
        & (peak >= np.maximum(before, after))
        & photo.holds(at)
    )
    return at + (offsets[best] + finer * _STEP)[:, None] * across, normals, found
