"""Parts of words, grown a whole layer at a time.

All the parts of a layer cover the same squares, so the board is looked at once for them all, and
their nodes are fetched from memory side by side. A part is two numbers in `room.parts`: its node,
and its letters × 128 + the tiles left. A layer is the stretch from `start` to `end`.

A part uses a joker only for a letter that the rack lacks; `record` adds the other ways.
"""

import numpy as np

from sirag.engine.compiling import compiled, lowest_bit
from sirag.engine.graph import IS_WORD, Numbers, child
from sirag.engine.packing import JOKERS_AT, SCORE_AT, SPOT_AT
from sirag.engine.workspace import LETTER_TIMES, MOST_FOUND, WORD_TIMES, Room
from sirag.rules.scoring import SEVEN_TILE_BONUS
from sirag.rules.tiles import RACK_SIZE

LEFTWARDS = -1
_MOST_WAYS_WITH_JOKERS = 29
# An index of this type spares Numba's check for a negative one.
_index = np.uint64


@compiled
def grow(
    room: Room, graph: Numbers, start: int, end: int, allowed: int, ends: int, placed: int
) -> int:
    """Add a tile to each part, as tile number `placed` or `LEFTWARDS`.

    The new layer follows `end`, and has only the parts that can end as `ends` asks.
    """
    parts, to = room.parts, end
    shift, place = (5, 7) if placed == LEFTWARDS else (0, 7 + 5 * placed)
    for at in range(start, end, 2):
        node, spelt = parts[_index(at)], parts[_index(at + 1)]
        tiles = spelt & 127
        ways = node & allowed & room.letters_in[_index(tiles)]
        spelt = (spelt ^ tiles) << shift | tiles
        while ways:
            letter, ways = lowest_bit(ways), ways & (ways - 1)
            usable = room.tiles_for[_index(letter)] & tiles
            after = child(graph, node, letter)
            parts[_index(to)] = after
            parts[_index(to + 1)] = spelt ^ (usable & -usable) | letter << place
            to += 2 * (after & ends != 0)
    return to


@compiled
def follow(room: Room, graph: Numbers, start: int, end: int, to: int, way: int, ends: int) -> int:
    """Lead each part along a tile of the board, or the turn. The new layer begins at `to`."""
    parts = room.parts
    for at in range(start, end, 2):
        node, spelt = parts[_index(at)], parts[_index(at + 1)]
        has_way = -(node >> way & 1)
        after = child(graph, node & has_way, way) & has_way
        parts[_index(to)], parts[_index(to + 1)] = after, spelt
        to += 2 * (after & ends != 0)
    return to


@compiled
def whole_words(room: Room, start: int, end: int) -> int:
    """The parts that are words, as a layer after `end`."""
    parts, to = room.parts, end
    for at in range(start, end, 2):
        parts[_index(to + 1)] = parts[_index(at + 1)]
        to += 2 * (parts[_index(at)] & IS_WORD != 0)
    return to


@compiled
def fitting(room: Room, start: int, end: int, to: int, tile: int, allowed: int) -> int:
    """The words whose tile number `tile` is allowed, as a layer at `to`."""
    parts = room.parts
    for at in range(start, end, 2):
        spelt = parts[_index(at + 1)]
        parts[_index(to + 1)] = spelt
        to += 2 * (allowed >> (spelt >> (7 + 5 * tile) & 31) & 1)
    return to


@compiled
def record(room: Room, start: int, end: int, first: int, last: int) -> None:
    """Score a layer of words that run from spot `first` to `last`."""
    if start == end:
        return
    placed, spot, points = _weigh(room, first, last)
    count, top, stride = room.count, room.top, 1 - room.only_top
    if count + (end - start) // 2 * (_MOST_WAYS_WITH_JOKERS if room.jokers else 1) >= MOST_FOUND:
        room.count = MOST_FOUND
        return
    for at in range(start, end, 2):
        letters, score = room.parts[_index(at + 1)] >> 7, points
        for tile in range(placed):
            score += room.value[_index(letters >> 5 * tile & 31)] * room.times[_index(tile)]
        placement = score << SCORE_AT | spot << SPOT_AT | letters
        if not room.jokers:
            room.found[_index(count)] = placement
            count, top = count + stride, max(top, placement)
        elif stride or placement > top:
            count, top = _record_with_jokers(room, placement, placed, count, top)
    room.count, room.top = count, top
    if room.only_top:
        room.floor = top >> SCORE_AT


@compiled
def _weigh(room: Room, first: int, last: int) -> tuple[int, int, int]:
    """How many tiles, the first one's spot, and the points that don't depend on their letters.

    `room.times` gets how many times each tile counts.
    """
    word_times, worth, points, placed, first_new = 1, 0, 0, 0, last
    for spot in range(first, last + 1):
        worth += room.value[room.tile[spot]]
        word_times *= 1 if room.tile[spot] else WORD_TIMES[spot]
    for spot in range(first, last + 1):
        if not room.tile[spot]:
            across = WORD_TIMES[spot] * (room.crossed[spot >> 4] >> (spot & 15) & 1)
            room.times[placed] = LETTER_TIMES[spot] * (word_times + across)
            points += across * room.crossing[spot]
            placed, first_new = placed + 1, min(first_new, spot)
    return placed, first_new, points + worth * word_times + SEVEN_TILE_BONUS * (placed == RACK_SIZE)


@compiled
def _record_with_jokers(
    room: Room, placement: int, placed: int, count: int, top: int
) -> tuple[int, int]:
    """Each way to choose the jokers. `placement` is scored as if all its tiles were real."""
    real, lacking, stride = (1 << (room.size - room.jokers)) - 1, 0, 1 - room.only_top
    for tile in range(placed):
        letter = placement >> 5 * tile & 31
        usable = room.tiles_for[_index(letter)] & real
        real ^= usable & -usable
        lacking = lacking if usable else lacking << 5 | letter
    if not lacking:
        room.found[_index(count)] = placement
        count, top = count + stride, max(top, placement)
    for tile in range(placed):
        letter = placement >> 5 * tile & 31
        with_one = _as_joker(room, placement, tile)
        is_enough = (lacking == 0) | (lacking == letter)
        room.found[_index(count)] = with_one
        count, top = count + stride * is_enough, max(top, with_one if is_enough else top)
        for second in range(tile + 1, placed if room.jokers > 1 else 0):
            other = placement >> 5 * second & 31
            are_enough = is_enough | (lacking == other) | (lacking == letter << 5 | other)
            are_enough |= lacking == other << 5 | letter
            with_two = _as_joker(room, with_one, second)
            room.found[_index(count)] = with_two
            count, top = count + stride * are_enough, max(top, with_two if are_enough else top)
    return count, top


@compiled
def _as_joker(room: Room, placement: int, tile: int) -> int:
    lost: int = room.value[_index(placement >> 5 * tile & 31)] * room.times[_index(tile)]
    return placement - (lost << SCORE_AT) | 1 << (JOKERS_AT + tile)
