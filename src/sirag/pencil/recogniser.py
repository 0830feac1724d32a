"""The small convolutional network that reads cut-outs. scripts/pencil/train.py trains it."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sirag.pencil.cutouts import Kind
from sirag.pencil.photo import Floats, Pixels

_COLUMNS_AT_ONCE = 1600
COLUMNS_IN_A_FRAME = 4
_CAUTION = 1.15
"""It is a little too sure of hands that it has never seen."""

_Weights = dict[str, Pixels]


@cache
def _weights() -> _Weights:
    with np.load(Path(__file__).with_name("data") / "recogniser.npz") as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays}


def features(cutouts: Sequence[Pixels], kind: Kind) -> Pixels:
    """What the network sees in each frame of each cut-out. They are all of one size."""
    width = cutouts[0].shape[1]
    at_once = max(1, _COLUMNS_AT_ONCE // width)
    strips = (np.hstack(cutouts[at : at + at_once]) for at in range(0, len(cutouts), at_once))
    found = np.concatenate([_features(strip, kind) for strip in strips])
    return found.reshape(len(cutouts), width // COLUMNS_IN_A_FRAME, -1)


def scores(seen: Pixels) -> Pixels:
    """A logit for each character of the alphabet, and one for a square's circle or a line's gap."""
    return seen @ _weights()["head"] + _weights()["head_bias"]


def chances_of(logits: Pixels) -> Floats:
    return softmax(logits.astype(float) / _CAUTION)


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = weights / weights.sum(-1, keepdims=True)
    return chances


def _features(strip: Pixels, kind: Kind) -> Pixels:
    weights = _weights()
    layer = partial(_layer, weights)
    x = layer(1, layer(0, strip[..., None], stride=2), stride=2)
    x = layer(3, x + layer(2, x))
    x = layer(4, np.maximum(x[::2], x[1::2])) + weights["kinds"][kind]
    for number in (5, 6, 7):
        x = x + layer(number, x)
    frames: Pixels = x[0]
    return frames


def _layer(weights: _Weights, number: int, x: Pixels, stride: int = 1) -> Pixels:
    kernel = weights[f"layer{number}"]
    height, width, into, out = kernel.shape
    above, beside = int(height == 3 or stride > 1), int(width > 1)
    padded = np.pad(x, ((above, above), (beside, beside), (0, 0)))
    windows = sliding_window_view(padded, (height, width, into))[::stride, ::stride]
    columns = windows.reshape(-1, kernel.size // out)
    summed = columns @ kernel.reshape(-1, out) + weights[f"bias{number}"]
    result: Pixels = np.maximum(summed, 0).reshape(*windows.shape[:2], out)
    return result
