"""Straightens a page of any design, by making its lines level and plumb.

The page's edges need not be seen. The slope of the lines is measured all over it, a perspective
and smooth bends are fitted to those slopes, and what is left is measured again.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from sirag.pencil.flat import Flat
from sirag.pencil.paper import paper_in
from sirag.pencil.photo import Floats, Photo, Pixels
from sirag.pencil.profiles import smoothed

_FLAT_SIDE, _MEASURED_SIDE = 1750, 1100
"""In pixels, for the picture's longer side. All other lengths are shares of that side."""
_PICTURE_MM = 320
_MESH = 40
_STRIP, _WINDOW = 12, 48
_BUMP_SPACING = 0.11
_BUMPS = np.mgrid[-5:6, -5:6].reshape(2, -1).T * _BUMP_SPACING


class _Round(NamedTuple):
    strips_apart: int
    most_shift: int
    bend: float
    """The usual height of a bump."""
    error: float
    """Of a slope. One that is much further from the fit counts for little."""


_ROUNDS = (_Round(2, 5, 1e-5, 0.03), _Round(2, 3, 2e-3, 0.015), *[_Round(3, 2, 1e-3, 0.007)] * 2)


class _Mapping:
    """From the flat page to the picture, both with their middles at 0."""

    def __init__(self, size: tuple[int, int], angle: float) -> None:
        self._size = np.array(size)
        self._turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        self.corrections: list[Floats] = []
        self.reach = abs(self._size / max(size) / 2) @ abs(self._turn)

    def in_pixels(self, points: Floats) -> Floats:
        for values in reversed(self.corrections):
            depth = np.maximum(1 - points @ values[2:4], 0.3)[..., None]
            bent = _bumps(points) @ values[4:].reshape(2, -1).T
            points = (points + points[..., ::-1] * values[:2]) / depth + bent
        pixels: Floats = points @ self._turn * self._size.max() + self._size / 2
        return pixels

    def drawn(self, picture: Image.Image, side: int, way: Image.Resampling) -> Image.Image:
        width, height = (2 * self.reach * side).astype(int).tolist()
        xs, ys = ([*range(0, end, _MESH), end] for end in (width, height))
        knots = np.stack(np.meshgrid(xs, ys, indexing="ij"), -1) / side - self.reach
        at = (self.in_pixels(knots) * picture.size / self._size).tolist()
        mesh = [
            ((left, top, right, low), (*at[i][j], *at[i][j + 1], *at[i + 1][j + 1], *at[i + 1][j]))
            for i, (left, right) in enumerate(pairwise(xs))
            for j, (top, low) in enumerate(pairwise(ys))
        ]
        return picture.transform((width, height), Image.Transform.MESH, mesh, way)


def flatten(picture: Image.Image) -> Flat:
    grey, paper = picture.convert("L"), paper_in(picture)
    detail = _detail(grey, paper)
    mapping = _Mapping(picture.size, _main_angle(detail))
    for one in _ROUNDS:
        seen = np.asarray(mapping.drawn(detail, _MEASURED_SIDE, Image.Resampling.BILINEAR))
        level, plumb = _slopes(seen, one), _slopes(seen.T, one)[:, (1, 0, 2, 3)]
        for slopes in (level, plumb):
            slopes[:, :2] -= mapping.reach
        mapping.corrections.append(_fitted((plumb, level), one))
    darkness = Image.fromarray(Photo(grey, max(grey.size) / _PICTURE_MM).darkness)
    on_paper, in_photo = (
        np.asarray(mapping.drawn(mask, _FLAT_SIDE, Image.Resampling.NEAREST)) > 0
        for mask in (paper.filter(ImageFilter.MinFilter(5)), Image.new("L", paper.size, 255))
    )
    flat = mapping.drawn(darkness, _FLAT_SIDE, Image.Resampling.BICUBIC)
    return Flat.of(np.asarray(flat), on_paper, in_photo)


def _detail(grey: Image.Image, paper: Image.Image) -> Image.Image:
    """Lines and edges on the paper and just around it, the faint as strong as the dark."""
    scale = _MEASURED_SIDE / max(grey.size)
    small = grey.resize((max(4, round(grey.width * scale)), max(4, round(grey.height * scale))))
    around = np.asarray(small.filter(ImageFilter.BoxBlur(3)), np.float32) + 8
    near = paper.filter(ImageFilter.MaxFilter(3)).resize(small.size, Image.Resampling.BILINEAR)
    contrast = np.tanh(8 * (1 - (np.asarray(small, np.float32) + 8) / around))
    return Image.fromarray(contrast * np.asarray(near) / np.float32(255))


def _main_angle(detail: Image.Image) -> float:
    """Within 45° of level. Parallel lines put their power into a few spots of the spectrum."""
    side = _MEASURED_SIDE // 2
    power = abs(np.fft.rfft2(np.asarray(detail.reduce(2)), (side, side))) ** 3
    down, across = np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)
    degrees = np.rint(np.degrees(np.arctan2(down, across))).astype(int) % 90
    votes = np.bincount(degrees.ravel(), (power * (np.hypot(down, across) > 0.05)).ravel(), 90)
    best = int(smoothed(smoothed(np.tile(votes, 3), 5), 5)[90:180].argmax())
    return float(np.radians((best + 45) % 90 - 45))


def _slopes(detail: Pixels, one: _Round) -> Floats:
    """Of the level lines, as rows of x, y, slope and weight: how a strip is shifted in the next."""
    height, width = (
        side // step * step for side, step in zip(detail.shape, (_WINDOW, _STRIP), strict=True)
    )
    strips = detail[:height, :width].reshape(height, -1, _STRIP).mean(2)
    strips -= smoothed(strips, 9)
    left, right = strips[:, : -one.strips_apart], strips[:, one.strips_apart :]

    def summed(values: Pixels) -> Floats:
        sums: Floats = values.reshape(height // _WINDOW, _WINDOW, values.shape[1]).sum(1, float)
        return sums

    shifts = range(-one.most_shift - 1, one.most_shift + 2)
    likeness = np.array([summed(left * np.roll(right, -shift, 0)) for shift in shifts])
    likeness /= (summed(left**2) + summed(right**2)) / 2 + 0.05
    best = likeness[1:-1].argmax(0) + 1
    before, peak, after = (np.take_along_axis(likeness, best[None] + by, 0)[0] for by in (-1, 0, 1))
    finer = (after - before) / np.maximum(2 * (2 * peak - before - after), 1e-6)
    rows, columns = np.nonzero((peak > 0.5) & (peak >= np.maximum(before, after)))
    x, y = (columns + (one.strips_apart + 1) / 2) * _STRIP, (rows + 0.5) * _WINDOW
    slopes = (best + shifts[0] + finer)[rows, columns] / (one.strips_apart * _STRIP)
    weights = peak[rows, columns] ** 4
    return np.column_stack([x / _MEASURED_SIDE, y / _MEASURED_SIDE, slopes, weights])


def _bumps(points: Floats) -> Floats:
    apart = (points[..., :1] - _BUMPS[:, 0]) ** 2 + (points[..., 1:] - _BUMPS[:, 1]) ** 2
    return np.exp(-np.minimum(apart / (2 * (0.8 * _BUMP_SPACING) ** 2), 30))


def _fitted(measured: Sequence[Floats], one: _Round) -> Floats:
    """Two shears, two tilts, and the bumps' heights in x and in y. The plumb lines come first."""
    blocks = []
    for axis, slopes in enumerate(measured):
        points, along = slopes[:, :2], 1 - axis
        block = np.zeros((len(points), 4 + 2 * len(_BUMPS)))
        block[:, axis], block[:, 2 + along] = 1, points[:, axis]
        flanks = (_BUMPS[:, along] - points[:, along, None]) / (0.8 * _BUMP_SPACING) ** 2
        block[:, 4 + axis * len(_BUMPS) :][:, : len(_BUMPS)] = _bumps(points) * flanks
        blocks.append(block)
    effects, (slopes, trust) = np.vstack(blocks), np.vstack(measured)[:, 2:].T
    prior = np.diag(np.r_[[0.05] * 2, [0.1] * 2, [one.bend] * 2 * len(_BUMPS)] ** -2.0)
    values = np.zeros(len(prior))
    for leeway in (4, 2, 1, 1):
        weights = trust / 3 / (one.error**2 + ((slopes - effects @ values) / leeway) ** 2)
        weighted = effects.T * weights
        values = np.linalg.solve(weighted @ effects + prior, weighted @ slopes)
    return values
