"""A photo as darkness: 0 is the paper, in light or in shadow, and 1 is black."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Floats = NDArray[np.float64]
Pixels = NDArray[np.float32]

_FINEST = 6.0
"""Pixels a millimetre. Detail finer than the cut-outs' would only be noise in them."""
_WIDEST_MARK = 11
"""In millimetres. What is dark over a greater width is a shadow."""


class Photo:
    def __init__(self, grey: Image.Image, pixels_per_mm: float) -> None:
        self._shrink = min(1, _FINEST / pixels_per_mm)
        self.size = grey.size
        fine = grey.resize(_scaled(grey, self._shrink), Image.Resampling.LANCZOS)
        coarse = grey.resize(_scaled(grey, min(1, 1 / pixels_per_mm)), Image.Resampling.BOX)
        closed = _spread(_spread(np.asarray(coarse), np.maximum), np.minimum)
        light = Image.fromarray(closed).filter(ImageFilter.GaussianBlur(1))
        paper = np.asarray(light.resize(fine.size, Image.Resampling.BILINEAR), np.float32)
        lightness = np.asarray(fine, np.float32) / np.maximum(paper, 12)
        self.darkness: Pixels = np.asarray(1 - lightness, np.float32)

    def holds(self, points: Floats) -> NDArray[np.bool_]:
        x, y = points[..., 0], points[..., 1]
        return (x >= 0) & (y >= 0) & (x <= self.size[0]) & (y <= self.size[1])

    def at(self, points: Floats) -> Pixels:
        """The last axis of `points` is x and y, in the pixels of the photo as it was given."""
        height, width = self.darkness.shape
        x = np.clip(points[..., 0] * self._shrink - 0.5, 0, width - 1.001).astype(np.float32)
        y = np.clip(points[..., 1] * self._shrink - 0.5, 0, height - 1.001).astype(np.float32)
        left, top = np.floor(x), np.floor(y)
        x, y, flat = x - left, y - top, self.darkness.ravel()
        index = top.astype(np.intp) * width + left.astype(np.intp)
        upper = flat[index] * (1 - x) + flat[index + 1] * x
        lower = flat[index + width] * (1 - x) + flat[index + width + 1] * x
        darkness: Pixels = (upper * (1 - y) + lower * y) * self.holds(points)
        return darkness


def _scaled(picture: Image.Image, scale: float) -> tuple[int, int]:
    return max(2, round(picture.width * scale)), max(2, round(picture.height * scale))


def _spread(values: NDArray[np.uint8], pick: np.ufunc) -> NDArray[np.uint8]:
    """The greatest or the least of the values around each."""
    for _axis in range(2):
        padded = np.pad(values, ((_WIDEST_MARK // 2,) * 2, (0, 0)), mode="edge")
        values = pick.reduce([padded[at : at + len(values)] for at in range(_WIDEST_MARK)]).T
    return np.ascontiguousarray(values)
