"""The small convolutional network that reads cut-outs. scripts/pencil/train.py trains it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sirag.pencil.cutouts import Kind
from sirag.pencil.photo import Floats, Pixels

_COLUMNS_AT_ONCE = 1600
_COLUMNS_IN_A_FRAME = 4


@cache
def _weights() -> dict[str, Pixels]:
    with np.load(Path(__file__).with_name("data") / "recogniser.npz") as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays}


def features(cutouts: Sequence[Pixels], kind: Kind) -> Pixels:
    """What the network sees in each frame of each cut-out. They are all of one size."""
    width = cutouts[0].shape[1]
    at_once = _COLUMNS_AT_ONCE // width
    strips = (np.hstack(cutouts[at : at + at_once]) for at in range(0, len(cutouts), at_once))
    found = np.concatenate([_features(strip, kind) for strip in strips])
    return found.reshape(len(cutouts), width // _COLUMNS_IN_A_FRAME, -1)


def scores(seen: Pixels) -> Pixels:
    """A logit for each character of the alphabet, and a last one for a circle round a letter."""
    return seen @ _weights()["head"] + _weights()["head_bias"]


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = weights / weights.sum(-1, keepdims=True)
    return chances


def _features(strip: Pixels, kind: Kind) -> Pixels:
    x = _layer(1, _layer(0, strip[..., None], stride=2), stride=2)
    x = _layer(3, x + _layer(2, x))
    x = _layer(4, np.maximum(x[::2], x[1::2])) + _weights()["kinds"][kind]
    for number in (5, 6, 7):
        x = x + _layer(number, x)
    frames: Pixels = x[0]
    return frames


def _layer(number: int, x: Pixels, stride: int = 1) -> Pixels:
    kernel = _weights()[f"layer{number}"]
    height, width, into, out = kernel.shape
    above, beside = int(height == 3 or stride > 1), int(width > 1)
    padded = np.pad(x, ((above, above), (beside, beside), (0, 0)))
    windows = sliding_window_view(padded, (height, width, into))[::stride, ::stride]
    columns = windows.reshape(-1, kernel.size // out)
    summed = columns @ kernel.reshape(-1, out) + _weights()[f"bias{number}"]
    result: Pixels = np.maximum(summed, 0).reshape(*windows.shape[:2], out)
    return result
