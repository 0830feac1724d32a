"""Finds lines of writing on a flat page, and has the recogniser read them whole. In pixels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sirag.pencil import recogniser
from sirag.pencil.blending import blended
from sirag.pencil.cell import Mark, marks_in
from sirag.pencil.cutouts import ALPHABET, CAPITAL_HEIGHT, HEIGHT, LINE_STRETCH, Kind
from sirag.pencil.flat import Flat
from sirag.pencil.profiles import peaks, runs, smoothed
from sirag.pencil.recogniser import COLUMNS_IN_A_FRAME
from sirag.sheet.layout import Box

_SMALLEST, _LARGEST = 11, 60
_MOST_LINES = 70
_LOOKS = ((0.9, 1), (0.8, 1.1), (1, 1.25))
_SAME_MARK = 0.5


class Lines(NamedTuple):
    middles: Sequence[float]
    span: range
    """From left to right."""
    height: float
    """Of a capital."""
    stretch: float = 1
    """Less for a wide hand."""

    def box(self, middle: float) -> Box:
        height = self.height * HEIGHT / CAPITAL_HEIGHT
        left = self.span.start - self.height / 2
        return Box(left, middle - height / 2, len(self.span) + self.height, height)

    def within(self, flat: Flat, span: range) -> "Lines":
        """The lines of the same hand there."""
        return lines_in(flat, span, self.height)._replace(stretch=self.stretch)

    def inkiest(self, flat: Flat, count: int) -> "Lines":
        def ink(middle: float) -> int:
            top = max(0, round(middle - self.height / 2))
            return int(flat.ink[top : top + round(self.height), self.span].sum())

        return self._replace(middles=sorted(self.middles, key=ink)[-count:])

    def read(self, flat: Flat, kind: Kind = Kind.LINE) -> list[list[Mark]]:
        if not self.middles:
            return []
        boxes = list(map(self.box, self.middles))
        columns = boxes[0].width * self.stretch * LINE_STRETCH * CAPITAL_HEIGHT / self.height
        frames = round(columns / COLUMNS_IN_A_FRAME) + 1
        gain = flat.gain if kind is Kind.LINE else 1
        cut = [gain * flat.cut(box, frames * COLUMNS_IN_A_FRAME, HEIGHT) for box in boxes]
        seen = recogniser.features([one.clip(max=1) for one in cut], kind)
        left, step = boxes[0].left, boxes[0].width / frames
        return [
            [mark._replace(place=left + (mark.place + 0.5) * step) for mark in marks_in(*line)]
            for line in zip(recogniser.chances_of(recogniser.scores(seen)), seen, strict=True)
        ]

    def read_closely(self, flat: Flat) -> list[list[Mark]]:
        """At several sizes, since their mistakes differ."""
        found: list[list[Mark]] = [[] for _middle in self.middles]
        for count, (size, stretch) in enumerate(_LOOKS, 1):
            look = self._replace(height=self.height * size, stretch=self.stretch * stretch)
            found = [
                blended(marks, more, _SAME_MARK * self.height, 1 / count)
                for marks, more in zip(found, look.read(flat), strict=True)
            ]
        return found


def lines_in(flat: Flat, span: range, height: float | None = None) -> Lines:
    """Without a `height`, it is measured."""
    ink = flat.ink[:, span]
    profile = smoothed(ink.sum(1), 3)
    height = height or height_of(flat, span)
    blurred = smoothed(smoothed(profile, int(height * 0.9) | 1), int(height / 2) | 1)
    middles = peaks(blurred, max(0.45 * height, 0.05 * float(blurred.max())), 1.15 * height)
    inked = np.flatnonzero(smoothed(ink.sum(0), int(height) | 1) > 0.2 * height)
    if not len(inked) or len(middles) > _MOST_LINES:
        return Lines([], span, height)
    return Lines([at + 0.5 for at in middles], span[inked[0] : inked[-1] + 1], height)


def height_of(flat: Flat, span: range, rows: slice = np.s_[:]) -> float:
    """That of the capitals: how thick the fullest lines are."""
    profile = smoothed(flat.ink[rows, span].sum(1), 3)
    tops = peaks(smoothed(profile, 15), 0.4 * float(smoothed(profile, 15).max()), 2 * _SMALLEST)
    heights = []
    for top in tops:
        level = 0.35 * profile[max(0, top - 7) : top + 8].mean()
        heights += [len(run) for run in runs(profile > level) if top in run]
    return float(np.clip(np.percentile(heights or [0], 35), _SMALLEST, _LARGEST))


def clarity(marks: Sequence[Mark]) -> float:
    """Sure characters count for it and doubtful ones against, so writing upside down has little."""
    characters = [mark.chances[1 : len(ALPHABET) - 1] for mark in marks]
    return float(sum(one.max() ** 8 - 0.15 * one.sum() for one in characters))
