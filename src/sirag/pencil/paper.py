"""Which part of a photo is paper, and not the table under it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from sirag.pencil.profiles import runs

_SIDE = 200
_SAME_TINT, _DEEPEST_SHADOW = 0.1, 0.3
_SMALLEST_SHEET = 0.3
"""Beside the largest one in the photo."""
_MARGIN = 4

Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, in the photo's pixels."""


def paper_in(picture: Image.Image) -> Image.Image:
    """A small picture that is white where the photo has paper, with all that is drawn on it."""
    mask = _like_paper(picture)
    for _axis in range(2):
        before, after = (np.logical_or.accumulate(one) for one in (mask, mask[::-1]))
        mask = (before & after[::-1]).T
    return Image.fromarray(mask).convert("L")


def sheets_apart(picture: Image.Image) -> list[Bounds]:
    """One for each piece of paper that the table parts from the others. There is at least one."""
    mask = _like_paper(picture)
    parts = [(range(mask.shape[0]), range(mask.shape[1]))]
    for _round in range(2):
        parts = [(own, xs) for ys, xs in parts for own in _stretches(mask, ys, xs)]
        parts = [(ys, own) for ys, xs in parts for own in _stretches(mask.T, xs, ys)]
    largest = max((len(ys) * len(xs) for ys, xs in parts), default=0)
    scale = picture.width / mask.shape[1]
    found = [
        (
            max(0, round((xs.start - _MARGIN) * scale)),
            max(0, round((ys.start - _MARGIN) * scale)),
            min(picture.width, round((xs.stop + _MARGIN) * scale)),
            min(picture.height, round((ys.stop + _MARGIN) * scale)),
        )
        for ys, xs in parts
        if len(ys) * len(xs) >= _SMALLEST_SHEET * largest
    ]
    return found or [(0, 0, *picture.size)]


def _stretches(mask: NDArray[np.bool_], ys: range, xs: range) -> list[range]:
    has_paper = mask[ys.start : ys.stop, xs.start : xs.stop].mean(1) > 0.03
    return [ys[run.start : run.stop] for run in runs(has_paper)]


def _like_paper(picture: Image.Image) -> NDArray[np.bool_]:
    """Its tint is that of the light places with the most detail."""
    scale = 2 * _SIDE / max(picture.size)
    size = [max(4, round(side * scale)) for side in picture.size]
    small = picture.resize((size[0], size[1]), Image.Resampling.BOX)
    wiped = small.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))
    colours, marked = (np.asarray(one.reduce(2), np.float32) + 1 for one in (wiped, small))
    light = colours.sum(2)
    tints = colours / light[..., None]
    weights = (light - marked.sum(2) + 0.1) * (colours.min(2) / colours.max(2) * light) ** 2
    tint, usual = (
        np.quantile(values, share, (0, 1), weights=weights, method="inverted_cdf")
        for values, share in ((tints, 0.5), (light, 0.9))
    )
    mask: NDArray[np.bool_] = abs(tints - tint).sum(2) < _SAME_TINT
    mask &= light > _DEEPEST_SHADOW * float(usual)
    return mask
