"""The room in which the generator works: one record, so that it allocates nothing."""

from typing import Any

import numpy as np

from sirag.rules import Square
from sirag.rules.position import SIZE
from sirag.rules.scoring import PREMIUMS

LINES = 2 * SIZE
SPOTS = 16 * LINES
WHOLE_LINE = (1 << SIZE) - 1
MOST_FOUND = 1 << 20
# Five tiles and two jokers spell under 1.8 million strings, and a few such layers are open at once.
_MOST_PARTS = 6_000_000

# The board is the same both ways, so one table serves rows and columns.
_PREMIUMS = [PREMIUMS[Square(spot // 16 % SIZE, spot % 16 % SIZE)] for spot in range(SPOTS)]
LETTER_TIMES, WORD_TIMES = np.array(_PREMIUMS, np.int64).T.copy()

Room = Any
"""A record of the type `ROOM`. Only the pages of it that are used take memory."""
ROOM = np.dtype(
    [
        ("value", "i8", 64),
        # The rack. A set of its tiles is 7 bits, the dearest tile lowest and so the jokers highest.
        ("size", "i8"),
        ("jokers", "i8"),
        ("rack", "i8", 8),
        ("tiles_for", "i8", 32),
        ("letters_in", "i8", 128),
        ("dearest", "i8", 9),  # The worth of the n dearest tiles.
        # The board, by spot.
        ("tile", "u1", SPOTS),
        ("allowed", "i4", SPOTS),
        ("crossing", "i2", SPOTS),  # The worth of the tiles across it.
        ("most", "i2", SPOTS),  # The worth of the dearest tile allowed.
        # The board, by line, as sets of places.
        ("taken", "i8", LINES),
        ("crossed", "i8", LINES),
        ("shut", "i8", LINES),
        # The search.
        ("only_top", "i8"),
        ("floor", "i8"),  # No placement of this score or less is wanted.
        ("top", "i8"),
        ("count", "i8"),
        ("times", "i8", 8),
        ("rightwards", "i8", (8, 4)),
        ("wanted", "i8", 9),
        ("blocks", "i8", 256),
        ("parts", "i8", 2 * _MOST_PARTS),
        ("found", "i8", MOST_FOUND),
    ],
    align=True,
)
