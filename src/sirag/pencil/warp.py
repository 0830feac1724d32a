"""Where each point of the page is in the photo: a perspective, and smooth bends on top of it."""

from typing import NamedTuple

import numpy as np

from sirag.pencil.photo import Floats
from sirag.sheet.layout import PAGE

_UNIT = 100.0
_PERSPECTIVE = 8


def _bumps(spacing: float, height: float) -> Floats:
    xs, ys = (np.arange(0, side + spacing / 2, spacing) for side in (PAGE.width, PAGE.height))
    return np.array([(x, y, spacing * 0.8, height) for x in xs for y in ys])


# Wide bends are the paper's curl, and narrow ones its folds. Each is x, y, radius and usual height.
_BUMPS = np.vstack([_bumps(99, 1.6), _bumps(33, 0.35)])


class Anchor(NamedTuple):
    """A few points of the page, and where they are in the photo."""

    on_page: Floats
    in_photo: Floats
    error: float | Floats
    """In millimetres: of them all, or of each x and y."""


class Warp:
    """It knows its own error at every point, so that nothing is sought where it could be mistaken.

    It learns from sightings: that a point of the page lies on a given line of the photo.
    """

    def __init__(self, anchor: Anchor, bending: float = 1) -> None:
        """`bending` is how much the paper may bend, beside the usual."""
        on_page, in_photo, error = anchor
        self._origin = on_page.mean(0)
        known = np.c_[(on_page - self._origin) / _UNIT, np.ones(len(on_page))]
        affine = np.linalg.lstsq(known, in_photo, rcond=None)[0].T
        self.pixels_per_mm = float(np.sqrt(abs(np.linalg.det(affine[:, :2])))) / _UNIT
        self._values = np.r_[affine.ravel(), np.zeros(2 + 2 * len(_BUMPS))]
        self._usual = self._values.copy()
        leeway = np.r_[[1e4] * 6, 0.12, 0.12, np.tile(bending * _BUMPS[:, 3], 2)]
        self._prior = np.diag(leeway**-2.0)
        self._start = (
            np.repeat(on_page, 2, axis=0),
            np.repeat(in_photo, 2, axis=0),
            np.tile(np.eye(2), (len(on_page), 1)),
            np.full(2 * len(on_page), error),
        )
        nothing = np.empty((0, 2))
        self.learn(nothing, nothing, nothing, 1)

    def __call__(self, points: Floats) -> Floats:
        return self._parts(points.reshape(-1, 2))[0].reshape(points.shape)

    def error(self, points: Floats, normals: Floats) -> Floats:
        """The standard error, in millimetres, along directions in the photo."""
        slopes = self._slopes(points, normals)
        variance: Floats = ((slopes @ self._covariance) * slopes).sum(1)
        return np.sqrt(variance)

    def learn(self, points: Floats, seen: Floats, normals: Floats, error: float) -> None:
        """From all the sightings so far. Those far from the rest count for little."""
        sightings = points, seen, normals, np.full(len(points), error)
        points, seen, normals, errors = map(
            np.concatenate, zip(self._start, sightings, strict=True)
        )
        for step in range(3):
            misses = ((seen - self(points)) * normals).sum(1) / self.pixels_per_mm
            # A new sighting is far from the old fit, and is right to be.
            weights = 1 / (errors**2 + misses**2 * (0.02, 0.3, 0.5)[step])
            slopes = self._slopes(points, normals)
            precision = (slopes.T * weights) @ slopes + self._prior
            pull = slopes.T @ (weights * misses) - self._prior @ (self._values - self._usual)
            self._values += np.linalg.solve(precision, pull)
        self._covariance = np.linalg.inv(precision)

    def _parts(self, points: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        values = self._values
        known = np.c_[(points - self._origin) / _UNIT, np.ones(len(points))]
        known /= np.maximum(1 + known[:, :2] @ values[6:_PERSPECTIVE], 0.1)[:, None]
        flat = known @ values[:6].reshape(2, 3).T
        apart = (points[:, :1] - _BUMPS[:, 0]) ** 2 + (points[:, 1:] - _BUMPS[:, 1]) ** 2
        bumps = np.exp(np.maximum(-apart / (2 * _BUMPS[:, 2] ** 2), -30)) * self.pixels_per_mm
        return flat + bumps @ values[_PERSPECTIVE:].reshape(2, -1).T, flat, known, bumps

    def _slopes(self, points: Floats, normals: Floats) -> Floats:
        _bent, flat, known, bumps = self._parts(points)
        x, y = normals[:, :1], normals[:, 1:]
        leaning = -known[:, :2] * (flat * normals).sum(1, keepdims=True)
        return np.hstack([known * x, known * y, leaning, bumps * x, bumps * y]) / self.pixels_per_mm
