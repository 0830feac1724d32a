"""The words that a row and the grid could mean, spelt a letter at a time from every position.

No word list takes part, since a child's word may be in none.
"""

from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sirag.engine.packing import RACK_JOKER, packed
from sirag.pencil.cell import LETTERS
from sirag.pencil.grid import Grid
from sirag.pencil.photo import Floats
from sirag.pencil.row import POSITIONS, Row
from sirag.rules import Game, Position
from sirag.rules.position import CENTRE, SIZE
from sirag.rules.tiles import RACK_SIZE

# Log-likelihoods.
JOKER_FOR_A_LETTER = -2.0
TILE_NOT_HELD = -11.0
_LENGTHENED_LATER = -2.0
_MARGIN = 22.0
_AGAINST_THE_KEPT = -3.0
"""For each tile, where the next letters say otherwise. It only chooses what to look at."""

_WIDTH = 120
_OFF_BOARD = SIZE * SIZE
_JOKER = RACK_JOKER - 1
Indices = NDArray[np.intp]


class Spelling(NamedTuple):
    likelihood: float
    """A logarithm, from the position, the word and the grid."""
    position: Position | None
    """None is a pass."""
    word: str


@cache
def _lines() -> Indices:
    """For each position: the square before it, then those that it runs over."""
    lines = np.full((len(POSITIONS), SIZE + 2), _OFF_BOARD)
    for line, (square, across) in zip(lines, POSITIONS, strict=True):
        for at in range(SIZE + 1):
            if (there := square.step(across, at - 1)).on_board:
                line[at] = there.row * SIZE + there.column
    return lines


def _lengths(letters: Indices) -> NDArray[np.bool_]:
    """For each position, whether a word of 1, 2, 3… letters can stand there."""
    taken, lines = letters > 0, _lines()
    around = np.pad(taken[:-1].reshape(SIZE, SIZE), 1)
    touches = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    touches[CENTRE] |= not taken.any()
    squares = lines[:, 1:-1]
    new = (~taken[squares]).cumsum(1)
    fits: NDArray[np.bool_] = np.logical_or.accumulate(np.append(touches, False)[squares], axis=1)
    fits &= (squares != _OFF_BOARD) & ~taken[lines[:, :1]] & ~taken[lines[:, 2:]]
    fits &= (new > 0) & (new <= RACK_SIZE)
    fits[:, 0] = False
    return fits


def spellings(game: Game, row: Row, grid: Grid | None, most: int) -> list[Spelling]:
    """The most promising first."""
    assert game.next
    board, kept = game.board, row.kept(is_string_over=not game.remaining)
    to_keep, against = _counts(kept or ""), 0 if kept is None else _AGAINST_THE_KEPT
    drawn = grid.letters if grid else np.zeros((_OFF_BOARD, len(ascii_uppercase)))
    # A letter on the grid just beyond a word's end is more often part of it than a later addition.
    inked = grid.for_empty_squares(board) if grid else np.zeros(_OFF_BOARD)
    borders = np.append(np.maximum(inked, _LENGTHENED_LATER), 0)[_lines()]
    on_board = np.frombuffer(packed(board.squares.upper()) + b"\0", np.uint8).astype(np.intp)
    fits = _lengths(on_board)
    goes_on = np.logical_or.accumulate(fits[:, ::-1], axis=1)[:, ::-1]
    positions = np.flatnonzero(goes_on[:, 0])
    scores = row.positions[positions] + borders[positions, 0]
    racks = np.tile(_counts(game.racks[game.next]), (len(positions), 1))
    words = np.empty((len(positions), 0), np.intp)
    states = np.tile(row.word.start, (len(positions), 1))
    # By the state that is reached first: a maximum over the first axis is much the quickest.
    steps = np.ascontiguousarray(row.word.steps[LETTERS].transpose(2, 1, 0))
    found: list[tuple[float, float, int, list[int]]] = []
    for length in range(SIZE):
        squares = _lines()[positions, length + 1]
        longer = scores[:, None] + _letter_costs(on_board[squares], drawn[squares], racks)
        stepped = states @ steps
        hopes = longer + np.log(stepped.max(0) + row.for_any_word)
        is_kept = (
            (racks <= to_keep)[:, :_JOKER] & (to_keep[:_JOKER] > 0) & (on_board[squares, None] == 0)
        )
        hopes += against * ((to_keep - racks).clip(0).sum(1, keepdims=True) + is_kept)
        floor = max(hopes.max(), *(one[0] for one in found), -np.inf) - _MARGIN
        hopeful = np.flatnonzero(hopes > floor)
        best = hopeful[np.argsort(-hopes.flat[hopeful])[:_WIDTH]]
        came_from, letters = np.divmod(best, len(ascii_uppercase))
        positions, scores, racks = (
            positions[came_from],
            longer[came_from, letters],
            racks[came_from],
        )
        words = np.column_stack([words[came_from], letters])
        states = stepped[:, came_from, letters].T
        each = np.arange(len(letters))
        used = np.where(racks[each, letters] > 0, letters, _JOKER)
        racks[each, used] -= on_board[squares[came_from]] == 0
        whole = scores + borders[positions, length + 2] + np.log(states[:, -1] + row.for_any_word)
        promise = whole + against * abs(racks - to_keep).sum(1)
        ends = np.flatnonzero(fits[positions, length])
        ends = ends[np.argsort(-promise[ends])[:most]]
        found += zip(promise[ends], whole[ends], positions[ends], words[ends].tolist(), strict=True)
        keep = goes_on[positions, length + 1] if length + 1 < SIZE else np.zeros(0, bool)
        if not keep.any():
            break
        positions, scores, racks, words = positions[keep], scores[keep], racks[keep], words[keep]
        states = states[keep]
    return [
        Spelling(score, POSITIONS[at], "".join(ascii_uppercase[letter] for letter in word))
        for _promise, score, at, word in sorted(found, reverse=True)[:most]
    ]


def _counts(tiles: str) -> Indices:
    return np.bincount(np.frombuffer(packed(tiles), np.uint8), minlength=RACK_JOKER + 1)[1:]


def _letter_costs(standing: Indices, grid: Floats, racks: Indices) -> Floats:
    """A real tile is used before a joker, and one tile may be used that isn't there."""
    jokers = racks[:, _JOKER, None]
    lacking = np.where(jokers > 0, JOKER_FOR_A_LETTER, np.where(jokers, -np.inf, TILE_NOT_HELD))
    placed = grid + np.where(racks[:, :_JOKER] > 0, 0, lacking)
    same = np.where(standing[:, None] == np.arange(1, _JOKER + 1), 0, -np.inf)
    return np.where(standing[:, None] > 0, same, placed)
