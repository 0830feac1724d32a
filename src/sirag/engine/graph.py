"""The word graph: a GADDAG in which one 64-bit number says all about a node.

VIN is in it as V·IN, IV·N and NIV, so a word can be spelt leftwards from any of its letters and,
after the turn (·), rightwards. A turn at the root leads to the plain words. A node holds:

    bits  0–26  which ways lead on: the turn, then A to Z
    bits 27–39  after how many more letters a word can end: 0 to 11, and 12 or more
    bits 40–62  where its children stand in the array, side by side in the order of their ways

The array's first number is the root.
"""

import numpy as np
from numpy.typing import NDArray

from sirag.engine.compiling import bit_count, compiled

Numbers = NDArray[np.int64]

TURN = 0
LETTERS = (1 << 27) - 2
ENDS_AT, CHILDREN_AT = 27, 40
FARTHEST_END = 12
IS_WORD = 1 << ENDS_AT


@compiled
def child(graph: Numbers, node: int, way: int) -> int:
    """The node must have that way."""
    at = (node >> CHILDREN_AT) + bit_count(node & ((1 << way) - 1))
    return graph[np.uint64(at)]  # type: ignore[no-any-return]


@compiled
def step(graph: Numbers, node: int, way: int) -> int:
    """0 where the way leads nowhere."""
    return child(graph, node, way) if node >> way & 1 else 0


@compiled
def as_ends(distances: int) -> int:
    """A set of distances, as the bits that a node has for them."""
    near = distances & ((1 << FARTHEST_END) - 1)
    return (near | (distances > near) << FARTHEST_END) << ENDS_AT
