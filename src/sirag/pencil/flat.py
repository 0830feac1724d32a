"""A page that has been straightened. Which way is up may not be known yet."""

import io
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sirag.pencil.photo import Pixels
from sirag.pencil.profiles import widened
from sirag.sheet.layout import Box

_BLOCK = 64
"""In pixels: longer than any stroke of a letter, and short enough for a line to be level."""
_FAINTEST_INK, _USUAL_INK, _MOST_GAIN = 0.07, 0.42, 2.5


@dataclass(frozen=True, eq=False)
class Flat:
    darkness: Pixels
    ink: NDArray[np.bool_]
    """Where something is written or printed."""
    in_photo: NDArray[np.bool_]
    gain: float
    """What makes faint writing as dark as the recogniser is used to."""
    pixels_per_mm: float = 1
    """Boxes are in pixels until the writing has given a scale."""

    @classmethod
    def of(
        cls, darkness: Pixels, on_paper: NDArray[np.bool_], in_photo: NDArray[np.bool_]
    ) -> "Flat":
        across, down = _level_lines(darkness), _level_lines(darkness.T)
        strokes = (darkness - np.maximum(widened(across), widened(down).T)) * on_paper
        marked = strokes[strokes > _FAINTEST_INK]
        usual = float(np.percentile(marked, 85)) if len(marked) else 1
        gain = float(np.clip(_USUAL_INK / usual, 1, _MOST_GAIN))
        ink = strokes > max(_FAINTEST_INK, 0.42 * usual)
        return cls(darkness, ink, in_photo, gain)

    def transposed(self) -> "Flat":
        return Flat(self.darkness.T, self.ink.T, self.in_photo.T, self.gain)

    def flipped(self, across: bool, down: bool) -> "Flat":
        at = np.s_[:: -1 if down else 1, :: -1 if across else 1]
        return Flat(self.darkness[at], self.ink[at], self.in_photo[at], self.gain)

    def scaled(self, pixels_per_mm: float) -> "Flat":
        return replace(self, pixels_per_mm=pixels_per_mm)

    def shows(self, box: Box) -> bool:
        height, width = self.in_photo.shape
        left, top, right, bottom = self._edges(box)
        xs, ys = (round(left) + 4, round(right) - 4), (round(top) + 4, round(bottom) - 4)
        return all(
            0 <= x < width and 0 <= y < height and self.in_photo[y, x] for x in xs for y in ys
        )

    def cut(self, box: Box, width: int, height: int) -> Pixels:
        left, top, right, bottom = self._edges(box)
        x, y = int(left) - 3, int(top) - 3
        part = self._picture.crop((x, y, int(right) + 4, int(bottom) + 4))
        within = left - x, top - y, right - x, bottom - y
        return np.asarray(part.resize((width, height), Image.Resampling.BICUBIC, within))

    def grey(self) -> Image.Image:
        return Image.fromarray((240 * (1 - self.darkness)).clip(0, 255).astype(np.uint8))

    def _edges(self, box: Box) -> tuple[float, ...]:
        return tuple(one * self.pixels_per_mm for one in (box.left, box.top, box.right, box.bottom))

    @cached_property
    def _picture(self) -> Image.Image:
        return Image.fromarray(np.ascontiguousarray(self.darkness))


def _level_lines(darkness: Pixels) -> Pixels:
    height, width = darkness.shape
    blocks = np.pad(darkness, ((0, 0), (0, -width % _BLOCK))).reshape(height, -1, _BLOCK)
    lows = np.sort(blocks, axis=2)[..., _BLOCK // 4].clip(0)
    return np.repeat(lows, _BLOCK, axis=1)[:, :width]


def as_jpeg(darkness: Pixels) -> bytes:
    jpeg = io.BytesIO()
    grey = (255 * (1 - 1.2 * darkness)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grey).save(jpeg, "JPEG", quality=55, optimize=True)
    return jpeg.getvalue()
