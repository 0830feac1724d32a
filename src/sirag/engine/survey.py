"""What the generator first works out about a position, and the room in which it works."""

from typing import Any

import numpy as np

from sirag.engine.compiling import compiled, lowest_bit
from sirag.engine.graph import IS_WORD, LETTERS, TURN, Numbers, child, step
from sirag.engine.packing import RACK_JOKER
from sirag.rules import Square
from sirag.rules.position import SIZE
from sirag.rules.scoring import PREMIUMS

LINES = 2 * SIZE
SPOTS = 16 * LINES
WHOLE_LINE = (1 << SIZE) - 1
MOST_FOUND = 1 << 22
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


@compiled
def survey(room: Room, graph: Numbers, board: bytes, rack: bytes) -> None:
    _survey_rack(room, rack)
    for line in range(LINES):
        room.taken[line] = room.crossed[line] = room.shut[line] = 0
    letters, most = room.letters_in[(1 << room.size) - 1], room.dearest[1]
    for spot in range(SPOTS):
        room.tile[spot], room.allowed[spot], room.most[spot] = 0, letters, most
    for row in range(SIZE):
        taken = 0
        for column in range(SIZE):
            taken |= (board[row * SIZE + column] != 0) << column
        room.taken[row] = taken
        while taken:
            column, taken = lowest_bit(taken), taken & (taken - 1)
            tile = board[row * SIZE + column]
            room.tile[16 * row + column] = room.tile[16 * (SIZE + column) + row] = tile
            room.taken[SIZE + column] |= 1 << row
    for line in range(LINES):
        taken = room.taken[line]
        beside = (taken << 1 | taken >> 1) & ~taken & WHOLE_LINE
        while beside:
            _survey_square(room, graph, line, lowest_bit(beside), letters)
            beside &= beside - 1


@compiled
def _survey_rack(room: Room, rack: bytes) -> None:
    room.size, room.jokers = len(rack), 0
    for count in range(len(rack)):
        at = count
        while at and room.value[room.rack[at - 1]] < room.value[rack[count]]:
            room.rack[at] = room.rack[at - 1]
            at -= 1
        room.rack[at] = rack[count]
        room.jokers += rack[count] == RACK_JOKER
    for letter in range(32):
        room.tiles_for[letter] = ((1 << room.jokers) - 1) << (room.size - room.jokers)
    room.letters_in[0] = room.dearest[0] = room.dearest[1] = 0
    for at in range(room.size):
        tile = room.rack[at]
        room.tiles_for[tile] |= 1 << at
        room.dearest[at + 1] = room.dearest[at] + room.value[tile]
        letters = LETTERS if tile == RACK_JOKER else 1 << tile
        for others in range(1 << at):
            room.letters_in[others | 1 << at] = room.letters_in[others] | letters


@compiled
def _survey_square(room: Room, graph: Numbers, line: int, place: int, letters: int) -> None:
    """Which letters make a word with the tiles beside them in `line`, for words laid across it."""
    spot, worth = 16 * line + place, 0
    first = last = spot
    while first > 16 * line and room.tile[first - 1]:
        first -= 1
        worth += room.value[room.tile[first]]
    while room.tile[last + 1]:
        last += 1
        worth += room.value[room.tile[last]]
    if last == spot:
        node, rest = step(graph, leftwards(room, graph, graph[0], spot - 1, first), TURN), spot
    else:
        node, rest = leftwards(room, graph, graph[0], last, spot + 1), first
    allowed, ways = 0, node & letters
    while ways:
        letter, ways = lowest_bit(ways), ways & (ways - 1)
        word = leftwards(room, graph, child(graph, node, letter), spot - 1, rest)
        allowed |= (word & IS_WORD != 0) << letter
    across, at = (SIZE + place, line) if line < SIZE else (place, line - SIZE)
    most = 0
    for tile in range(room.size - 1, -1, -1):
        most = room.value[room.rack[tile]] if allowed >> room.rack[tile] & 1 else most
    spot = 16 * across + at
    room.allowed[spot], room.crossing[spot], room.most[spot] = allowed, worth, most
    room.crossed[across] |= 1 << at
    room.shut[across] |= (allowed == 0) << at


@compiled
def leftwards(room: Room, graph: Numbers, node: int, last: int, first: int) -> int:
    """The node after the tiles from spot `last` back to `first`."""
    for spot in range(last, first - 1, -1):
        node = step(graph, node, room.tile[spot] & 31)
    return node
