"""Finds the board by the pattern of its premium squares, for a photo whose code won't read."""

import numpy as np
from PIL import Image, ImageFilter

from sirag.pencil.photo import Floats, Photo
from sirag.pencil.warp import Anchor
from sirag.rules.position import CENTRE, SIZE, SQUARES
from sirag.rules.scoring import PREMIUMS
from sirag.sheet.layout import BOARD, PAGE, square

_SIDE = 192
"""Of the small picture that is searched, in pixels."""
_PAGE_SHARES = 0.55 * 1.06 ** np.arange(16)
"""The page's width, as a share of the photo's longer side."""
_ANGLES = np.radians(np.arange(-44, 45, 4))
_LEAST_LIKENESS = 0.33
_ERROR = 1.2


def board_anchors(grey: Image.Image) -> list[Anchor]:
    """One for each way round, since the pattern is the same from all four sides."""
    scale = max(grey.size) / _SIDE
    fills = _fills(grey, scale)
    spectra = np.fft.rfft2([fills, fills**2], (_SIDE, _SIDE))
    best = _LEAST_LIKENESS, 0.0, 0.0, 0
    for pixels_per_mm in _PAGE_SHARES * _SIDE / PAGE.width:
        for at, angle in enumerate(_ANGLES):
            pattern, inside = _pattern(pixels_per_mm, angle)
            if not at % 4:
                sums, squares = np.fft.irfft2(spectra * np.fft.rfft2(inside))
                spread = np.sqrt(np.maximum(squares - sums**2 / inside.sum(), 1e-4 * inside.sum()))
            likeness = np.fft.irfft2(spectra[0] * np.fft.rfft2(pattern)) / spread
            best = max(best, (float(likeness.max()), pixels_per_mm, angle, int(likeness.argmax())))
    _likeness, pixels_per_mm, angle, place = best
    if not pixels_per_mm:
        return []
    centre, middle = square(CENTRE), np.array(divmod(place, _SIDE)[::-1]) + 0.5
    around = 25.0 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    on_page = around + np.array(centre[:2]) + centre.width / 2
    in_photo = (around @ _turning(angle) * pixels_per_mm + middle) * scale
    return [Anchor(on_page, np.roll(in_photo, turns, axis=0), _ERROR) for turns in range(4)]


def _fills(grey: Image.Image, scale: float) -> Floats:
    """The darkness of whole areas, with lines and writing wiped off."""
    size = max(2, round(grey.width / scale)), max(2, round(grey.height / scale))
    wiped = grey.resize((size[0] * 3, size[1] * 3), Image.Resampling.BOX)
    wiped = wiped.filter(ImageFilter.MaxFilter(3)).reduce(3)
    photo = Photo(wiped, 0.8 * _SIDE / PAGE.width)
    points = np.stack(np.meshgrid(*map(np.arange, size)), axis=-1).astype(np.float64) + 0.5
    return photo.at(points).clip(0, 0.2).astype(float)


def _pattern(pixels_per_mm: float, angle: float) -> tuple[Floats, Floats]:
    """Centred on the first pixel, with a mean of 0 and a norm of 1; and the pixels it covers."""
    steps = np.fft.fftfreq(_SIDE, 1 / _SIDE) / pixels_per_mm / BOARD.widths[0]
    (cos, sin), _other = _turning(angle)
    columns = np.rint(steps * cos + steps[:, None] * sin).astype(int) + CENTRE.column + 1
    rows = np.rint(steps[:, None] * cos - steps * sin).astype(int) + CENTRE.row + 1
    shades = _SHADES[rows.clip(0, SIZE + 1), columns.clip(0, SIZE + 1)]
    inside = shades > 0
    pattern = (shades - shades[inside].mean()) * inside
    return pattern / np.linalg.norm(pattern), inside.astype(float)


def _turning(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


_SHADES = np.pad(np.reshape([max(PREMIUMS[one]) for one in SQUARES], (SIZE, SIZE)), 1)
