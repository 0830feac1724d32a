"""What the generator first works out: which tiles of the rack may stand on each square."""

from sirag.engine.compiling import compiled, lowest_bit
from sirag.engine.graph import IS_WORD, LETTERS, TURN, Numbers, child, step
from sirag.engine.packing import RACK_JOKER
from sirag.engine.workspace import LINES, SPOTS, WHOLE_LINE, Room
from sirag.rules.position import SIZE


@compiled
def set_up(room: Room, graph: Numbers, board: bytes, rack: bytes) -> None:
    _index_rack(room, rack)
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
            _cross_check(room, graph, line, lowest_bit(beside), letters)
            beside &= beside - 1


@compiled
def _index_rack(room: Room, rack: bytes) -> None:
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
def _cross_check(room: Room, graph: Numbers, line: int, place: int, letters: int) -> None:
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
