"""Small tools for rows and columns of pixels."""

import numpy as np
from numpy.typing import NDArray

from sirag.pencil.photo import Pixels


def smoothed(values: NDArray[np.generic], length: int, axis: int = 0) -> Pixels:
    """The mean of an odd number of values around each."""
    turned, reach = np.moveaxis(values, axis, 0), length // 2
    padding = [(reach + 1, reach), *[(0, 0)] * (values.ndim - 1)]
    sums = np.pad(turned, padding).cumsum(0, dtype=np.float32)
    means: Pixels = (sums[2 * reach + 1 :] - sums[: len(turned)]) / (2 * reach + 1)
    return np.moveaxis(means, 0, axis)


def widened(values: Pixels, reach: int = 1) -> Pixels:
    """The greatest of the values just above and below each."""
    wide = values.copy()
    for by in range(1, reach + 1):
        np.maximum(wide[by:], values[:-by], out=wide[by:])
        np.maximum(wide[:-by], values[by:], out=wide[:-by])
    return wide


def peaks(profile: Pixels, lowest: float, apart: float) -> list[int]:
    """In order. Of two that are nearer than `apart`, the lower is left out."""
    tops = np.flatnonzero((profile > lowest) & (profile >= widened(profile)))
    found: list[int] = []
    for at in tops[np.argsort(-profile[tops], kind="stable")].tolist():
        if all(abs(at - other) >= apart for other in found):
            found.append(at)
    return sorted(found)


def runs(holds: NDArray[np.bool_]) -> list[range]:
    edges = np.flatnonzero(np.diff(holds, prepend=False, append=False)).tolist()
    return list(map(range, edges[::2], edges[1::2]))
