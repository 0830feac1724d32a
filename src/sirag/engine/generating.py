"""All the placements of a rack, or the top one.

A word that runs through tiles is grown from the leftmost block of tiles in it. Any other is made of
the rack alone: those are spelt once, then tried wherever they fit. When only the top placement is
wanted, a stretch of squares is skipped unless it could score more than the best so far, and a part
is dropped unless a word can end from it on a stretch that is not.
"""

from sirag.engine.compiling import compiled, lowest_bit
from sirag.engine.cross_checks import leftwards, set_up
from sirag.engine.graph import LETTERS, TURN, Numbers, as_ends, step
from sirag.engine.partial_words import LEFTWARDS, fitting, follow, grow, record, whole_words
from sirag.engine.workspace import LETTER_TIMES, LINES, WHOLE_LINE, WORD_TIMES, Room
from sirag.rules.position import CENTRE, SIZE
from sirag.rules.scoring import SEVEN_TILE_BONUS
from sirag.rules.tiles import RACK_SIZE

_MIDDLE = CENTRE.row


@compiled
def generate(rooms: Room, graph: Numbers, board: bytes, rack: bytes, only_top: bool) -> int:
    """The top placement (-1 if there is none), or else how many are now in `found`."""
    room = rooms[0]
    set_up(room, graph, board, rack)
    room.only_top, room.count, room.top, room.floor = only_top, 0, -1, -1
    blocks = _list_blocks(room)
    _lay_rack_words(room, graph, is_first_move=not blocks)
    for done in range(blocks):
        if only_top:
            # The most promising first, so that the floor rises early.
            best = done
            for at in range(done, blocks):
                best = at if room.blocks[at] > room.blocks[best] else best
            room.blocks[done], room.blocks[best] = room.blocks[best], room.blocks[done]
            if room.blocks[done] >> 18 <= room.floor:
                break
        _lay_through(room, graph, room.blocks[done] >> 9 & 511, room.blocks[done] & 511)
    return int(room.top if only_top else room.count)


@compiled
def _list_blocks(room: Room) -> int:
    """Each as its ceiling, its first spot and its last."""
    count = 0
    for line in range(LINES):
        taken = room.taken[line]
        firsts, lasts = taken & ~(taken << 1), taken & ~(taken >> 1)
        while firsts:
            first, last = 16 * line + lowest_bit(firsts), 16 * line + lowest_bit(lasts)
            ceiling = _plan(room, first, last) if room.only_top else 0
            room.blocks[count] = ceiling << 18 | first << 9 | last
            count, firsts, lasts = count + 1, firsts & (firsts - 1), lasts & (lasts - 1)
    return count


@compiled
def _with_tile(room: Room, spot: int, times: int, inside: int, across: int) -> tuple[int, int, int]:
    """A stretch's multiplier and the most it adds inside and outside it, with one more square."""
    most, letter_times, word_times = room.most[spot], LETTER_TIMES[spot], WORD_TIMES[spot]
    is_crossed = room.crossed[spot >> 4] >> (spot & 15) & 1
    across += is_crossed * word_times * (room.crossing[spot] + letter_times * most)
    return times * word_times, inside + (letter_times - 1) * most, across


@compiled
def _ceiling(room: Room, placed: int, times: int, inside: int, across: int) -> int:
    bonus = SEVEN_TILE_BONUS * (placed == RACK_SIZE)
    return int(times * (inside + room.dearest[placed]) + across + bonus)


@compiled
def _plan_rightwards(room: Room, first: int, last: int, shut: int) -> int:
    """How many tiles fit after a block. `rightwards[n]` sums up the stretch with n of them."""
    times, inside, across, spot, placed = 1, 0, 0, first - 1, 0
    while True:
        while room.tile[spot + 1]:
            spot += 1
            inside += room.value[room.tile[spot]]
        room.rightwards[placed, 0], room.rightwards[placed, 1] = times, inside
        room.rightwards[placed, 2], room.rightwards[placed, 3] = across, 1 << (spot - last)
        spot += 1
        if placed == room.size or shut >> (spot & 15) & 1:
            return placed
        times, inside, across = _with_tile(room, spot, times, inside, across)
        placed += 1


@compiled
def _plan(room: Room, first: int, last: int) -> int:
    """Fill `wanted` for a block, and give the most that a word through it could score.

    `wanted[n]` is the set of distances after `last` at which a word may end that has n new tiles
    before the block.
    """
    line, start = first >> 4, first & ~15
    taken, shut, steps = room.taken[line], room.shut[line] | ~WHOLE_LINE, room.rightwards
    most_right = _plan_rightwards(room, first, last, shut)
    # One tile that makes words both ways is found in its row, and not again in its column.
    twice = room.crossed[line] if line >= SIZE else 0
    times, inside, across, highest = 1, 0, 0, -1
    for left in range(room.size + 2):
        room.wanted[left] = 0
    for left in range(room.size + 1):
        place = first - start - left
        if left:
            if place < 0 or (shut | taken << 1) >> place & 1:
                break
            times, inside, across = _with_tile(room, first - left, times, inside, across)
        wanted = 0
        for right in range(left == 0, min(most_right, room.size - left) + 1):
            both = times * steps[right, 0], inside + steps[right, 1], across + steps[right, 2]
            ceiling = _ceiling(room, left + right, *both)
            wanted |= steps[right, 3] * (ceiling > room.floor)
            highest = max(highest, ceiling)
        room.wanted[left] = wanted
    if most_right and twice >> (last + 1 - start) & 1:
        room.wanted[0] &= ~steps[1, 3]
    if first > start and twice >> (first - 1 - start) & 1:
        room.wanted[1] &= ~1
    return highest


@compiled
def _lay_through(room: Room, graph: Numbers, first: int, last: int) -> None:
    _plan(room, first, last)
    room.parts[0] = leftwards(room, graph, graph[0], last, first)
    room.parts[1] = (1 << room.size) - 1
    start, end = 0, 2
    for left in range(room.size + 1):
        wanted = room.wanted[left]
        if wanted & 1:
            record(room, end, whole_words(room, start, end), first - left, last)
        if wanted > 1:
            turned = follow(room, graph, start, end, end, TURN, as_ends(wanted & ~1))
            _lay_rightwards(room, graph, end, turned, first - left, last, left)
        further = 0
        for more in range(room.size - left):
            further |= room.wanted[left + 1 + more] << more
        if not further:
            return
        allowed = room.allowed[first - left - 1]
        start, end = end, grow(room, graph, start, end, allowed, as_ends(further), LEFTWARDS)
        if start == end:
            return


@compiled
def _lay_rightwards(
    room: Room, graph: Numbers, start: int, end: int, first: int, last: int, placed: int
) -> None:
    wanted = room.wanted[placed]
    while wanted > 1 and start < end:
        last, wanted = last + 1, wanted >> 1
        if room.tile[last]:
            end = follow(room, graph, start, end, start, room.tile[last] & 31, as_ends(wanted))
        else:
            allowed = room.allowed[last]
            start, end = end, grow(room, graph, start, end, allowed, as_ends(wanted), placed)
            placed += 1
        if wanted & 1:
            record(room, end, whole_words(room, start, end), first, last)


@compiled
def _lay_rack_words(room: Room, graph: Numbers, is_first_move: bool) -> None:
    room.parts[0], room.parts[1] = step(graph, graph[0], TURN), (1 << room.size) - 1
    start, end = 0, 2
    for size in range(1, room.size + 1):
        ends = as_ends((2 << (room.size - size)) - 1)
        start, end = end, grow(room, graph, start, end, LETTERS, ends, size - 1)
        words = whole_words(room, start, end)
        for line in range(LINES if words > end else 0):
            touching = (line == _MIDDLE) << _MIDDLE if is_first_move else room.crossed[line]
            if touching:
                _lay_in_line(room, end, words, size, line, touching)


@compiled
def _lay_in_line(room: Room, start: int, end: int, size: int, line: int, touching: int) -> None:
    taken = room.taken[line]
    free = ~(taken | taken << 1 | taken >> 1 | room.shut[line]) & WHOLE_LINE
    fits, touches = free, 0
    for tile in range(size):
        fits, touches = fits & free >> tile, touches | touching >> tile
    places = fits & touches
    while places:
        place, places = lowest_bit(places), places & (places - 1)
        first = 16 * line + place
        if room.only_top:
            times, inside, across = 1, 0, 0
            for spot in range(first, first + size):
                times, inside, across = _with_tile(room, spot, times, inside, across)
            if _ceiling(room, size, times, inside, across) <= room.floor:
                continue
        begin, stop, crossed = start, end, room.crossed[line] >> place & ((1 << size) - 1)
        while crossed:
            tile, crossed = lowest_bit(crossed), crossed & (crossed - 1)
            begin, stop = end, fitting(room, begin, stop, end, tile, room.allowed[first + tile])
        record(room, begin, stop, first, first + size - 1)
