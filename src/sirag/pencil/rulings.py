"""Finds what is ruled on a flat page: blocks of rows that are all of one height. In pixels."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sirag.pencil.flat import Flat
from sirag.pencil.photo import Pixels
from sirag.pencil.profiles import peaks, runs, smoothed, widened
from sirag.rules.position import SIZE
from sirag.sheet.layout import Box, Table

_FLANK, _FAINTEST = 5, 0.015
_WINDOW, _STEP = 100, 50
_LOWEST_ROW, _HIGHEST_ROW = 15, 110
_FEWEST_LINES = 7
_UNEVEN = 0.14


class Ruled(NamedTuple):
    xs: Sequence[float]
    ys: Sequence[float]

    @property
    def pitch(self) -> float:
        return float(np.median(np.diff(self.ys)))

    @property
    def bounds(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1] - self.xs[0], self.ys[-1] - self.ys[0])

    @property
    def is_a_table(self) -> bool:
        """With room for words in some columns. A lined page between its margins is none."""
        widths = np.diff(self.xs)
        least, most = 1.6 * max(self.pitch, widths.min()), 0.7 * widths.sum()
        return 3 <= len(widths) <= 16 and bool(least < widths.max() < most)

    def boards(self) -> list["Ruled"]:
        """The places that the grid may have in it: its coordinates may be in cells too."""
        xs = _evenly_spaced(self.xs)
        sides = len(xs), len(self.ys)
        if not all(SIZE < side <= SIZE + 3 for side in sides):
            return []
        return [
            Ruled(xs[left : left + SIZE + 1], self.ys[top : top + SIZE + 1])
            for left, top in np.ndindex(sides[0] - SIZE, sides[1] - SIZE)
        ]

    def beside(self, box: Box) -> "Ruled":
        """Without its columns that run through the box."""
        if self.ys[-1] < box.top or box.bottom < self.ys[0]:
            return self
        before = [x for x in self.xs if x < box.left + _FLANK]
        after = [x for x in self.xs if x > box.right - _FLANK]
        return self._replace(xs=max(before, after, key=len))

    def flipped(self, flat: Flat, across: bool, down: bool) -> "Ruled":
        height, width = flat.darkness.shape
        xs = [width - x for x in reversed(self.xs)] if across else self.xs
        return Ruled(xs, [height - y for y in reversed(self.ys)] if down else self.ys)

    def in_mm(self, pixels_per_mm: float) -> Table:
        xs, ys = (np.array(lines) / pixels_per_mm for lines in self)
        return Table(float(xs[0]), float(ys[0]), tuple(np.diff(xs)), tuple(np.diff(ys)))


Ways = Sequence[tuple[Flat, list[Ruled]]]
"""A page and its transposition, with what is ruled on each. One of them has its rows level."""


def ways_of(flat: Flat) -> Ways:
    level, plumb = _ridges(flat.darkness), _ridges(flat.darkness.T)
    own, turned = _Rulings(level, plumb).blocks(), _Rulings(plumb, level).blocks()
    return [(flat, _grid_apart(own, turned)), (flat.transposed(), _grid_apart(turned, own))]


def _grid_apart(blocks: list[Ruled], transposed: Sequence[Ruled]) -> list[Ruled]:
    """Its rows may go on into the string's or the table's. Then only its columns tell it."""
    if any(block.boards() for block in blocks):
        return blocks
    for grid in (Ruled(one.ys, _evenly_spaced(one.xs)) for one in transposed if one.boards()):
        rest = (block.beside(grid.bounds) for block in blocks)
        return sorted([grid, *(block for block in rest if len(block.xs) > 3)])
    return blocks


class _Rulings:
    def __init__(self, level: Pixels, plumb: Pixels) -> None:
        """How much each pixel is like a level line, and in the transposed page a plumb one."""
        self._level, self._plumb = level, plumb

    def blocks(self) -> list[Ruled]:
        """From left to right. Two halves of a table that stand apart are one block."""
        starts = range(0, self._level.shape[1] - _WINDOW, _STEP)
        seeds = [
            (ys, x + _WINDOW // 2)
            for x in starts
            for ys in self._series(np.s_[x : x + _WINDOW], 0.78)
        ]
        found: list[Ruled] = []
        tried: list[tuple[range, Sequence[float]]] = []
        for ys, x in sorted(seeds, key=lambda seed: -len(seed[0])):
            if len(ys) < _FEWEST_LINES:
                break
            if any(x in span and _overlap(known, ys) for span, known in tried):
                continue
            span = self._span(ys, x)
            wider = self._series(np.s_[span.start : span.stop], 0.65)
            ys = max([ys, *(one for one in wider if _overlap(one, ys))], key=len)
            tried.append((span, ys))
            xs = _lines(self._plumb[:, int(ys[0]) : int(ys[-1])], 0.68)
            xs = [one for one in xs if span.start - 20 < one < span.stop + 20]
            ys = self._between(xs, ys)
            # A table may be open at its sides.
            if xs and xs[0] - span.start > 2 * _LOWEST_ROW:
                xs.insert(0, span.start)
            if xs and span.stop - xs[-1] > 2 * _LOWEST_ROW:
                xs.append(span.stop)
            if len(xs) > 3 and len(ys) >= _FEWEST_LINES:
                found.append(self._uncreased(Ruled(xs, ys)))
        return _joined(sorted(found))

    def _series(self, span: slice, share: float) -> list[list[float]]:
        """The level lines there. The grid's may go on evenly into those of a table below it."""
        ys = _evenly_spaced(_lines(self._level[:, span], share))
        if len(ys) < 2 * _FEWEST_LINES:
            return [ys]
        # No plumb line crosses the space between the two.
        near = self._plumb[max(0, span.start - 2 * _WINDOW) : span.stop + 2 * _WINDOW]
        rows = (near[:, int(a) + 4 : int(b) - 4] for a, b in pairwise(ys))
        is_crossed = np.array([row.clip(0, 1).mean(1).max() > 0.9 for row in rows])
        parts = [ys[run.start : run.stop + 1] for run in runs(is_crossed)]
        parts = [part for part in parts if len(part) >= _FEWEST_LINES]
        return parts if len(parts) > 1 else [ys]

    def _between(self, xs: Sequence[float], ys: list[float]) -> list[float]:
        """Without what lies beyond the ends of the plumb lines, such as the page's edge."""
        if not xs:
            return ys
        crossed = _presence(self._plumb, xs)
        rows = np.flatnonzero([crossed[int(a) : int(b)].mean() > 0.4 for a, b in pairwise(ys)])
        return ys[rows[0] : rows[-1] + 2] if len(rows) else []

    def _uncreased(self, block: Ruled) -> Ruled:
        """A fold looks like one more plumb line, but is the only one to go on past both ends."""
        if not block.is_a_table:
            return block
        (xs, ys), reach = block, round(1.5 * block.pitch)
        top, foot = int(ys[0]), int(ys[-1])

        def goes_on(x: float) -> bool:
            there = _presence(self._plumb, [x])
            ends = there[max(0, top - 2 * reach) : top], there[foot : foot + reach]
            return all(end.sum() > 0.6 * len(end) for end in ends)

        # The line between the halves may well part their names and their sums too.
        middle, near = (xs[0] + xs[-1]) / 2, block.bounds.width / 12
        folds = [x for x in xs[1:-1] if abs(x - middle) > near and goes_on(x)]
        return block._replace(xs=[x for x in xs if [x] != folds])

    def _span(self, ys: Sequence[float], x: int) -> range:
        crossed = widened(smoothed(_presence(self._level, ys), 5), 4) > 0.6
        return next((run for run in runs(crossed) if x in run), range(x, x + 1))


def _overlap(lines: Sequence[float], others: Sequence[float]) -> bool:
    return bool(lines) and lines[0] < others[len(others) // 2] < lines[-1]


def _ridges(darkness: Pixels) -> Pixels:
    """1 on a line, with a little more on its very middle."""
    lasting = widened(darkness + np.roll(darkness, 1, 1) + np.roll(darkness, -1, 1)) / 3
    # Writing has gaps and a ruled line has none, so only the lightest points along it count.
    for by in (3, 6):
        lasting = np.minimum(lasting, np.minimum(np.roll(lasting, by, 1), np.roll(lasting, -by, 1)))
    height = lasting - (np.roll(lasting, _FLANK, 0) + np.roll(lasting, -_FLANK, 0)) / 2
    ridges: Pixels = (height / (2 * _FAINTEST) - 0.4).clip(0, 1) + height.clip(0) / 2
    return ridges


def _presence(ridges: Pixels, lines: Sequence[float]) -> Pixels:
    """The share of those lines that is there, at each place along them."""
    near = [ridges[max(0, int(at) - 3) : int(at) + 4].max(0).clip(0, 1) for at in lines]
    shares: Pixels = np.mean(near, axis=0)
    return shares


def _lines(ridges: Pixels, share: float) -> list[float]:
    """Those that run along at least that share of the width."""
    cover, exact = widened(ridges).clip(0, 1).mean(1), smoothed(ridges.mean(1), 5)
    return [at + 0.5 for at in peaks(exact * (widened(cover) > share), 0.3, _LOWEST_ROW - 2)]


def _evenly_spaced(lines: Sequence[float]) -> list[float]:
    """The longest series among them. One that is missing here and there is put in."""
    best: list[float] = []
    most, known = 0, np.array(lines)
    for at, first in enumerate(lines):
        for second in lines[at + 1 : at + 3]:
            if len(lines) - at <= most or not _LOWEST_ROW <= second - first <= _HIGHEST_ROW:
                continue
            series, seen = [first, second], 2
            while True:
                pitch = (series[-1] - series[-4:][0]) / (len(series[-4:]) - 1)
                misses = abs(known - series[-1] - pitch * np.array([[1], [2]]))
                if misses[0].min() < _UNEVEN * pitch:
                    series.append(lines[misses[0].argmin()])
                elif misses[1].min() < _UNEVEN * pitch and seen > 2:
                    beyond = lines[misses[1].argmin()]
                    series += [(series[-1] + beyond) / 2, beyond]
                else:
                    break
                seen += 1
            while len(series) > 2 and series[-2] not in lines:
                series, seen = series[:-2], seen - 1
            if seen > most:
                best, most = series, seen
    return best


def _joined(blocks: list[Ruled]) -> list[Ruled]:
    for at, (left, right) in enumerate(pairwise(blocks)):
        are_halves = left.is_a_table and right.is_a_table and len(left.xs) + len(right.xs) <= 17
        shared = sum(min(abs(y - other) for other in right.ys) < left.pitch / 5 for y in left.ys)
        if are_halves and shared > 0.7 * len(left.ys):
            xs = [*left.xs, *(x for x in right.xs if x > left.xs[-1] + 5)]
            whole = Ruled(xs, max(left.ys, right.ys, key=len))
            return _joined([*blocks[:at], whole, *blocks[at + 2 :]])
    return blocks
