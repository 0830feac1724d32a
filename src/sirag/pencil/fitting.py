"""Fits a game to the rows of a paper that Sirag didn't print: its string, its halves, its grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

import numpy as np

from sirag.language import Unusable, _
from sirag.pencil.claims import fit
from sirag.pencil.grid import Grid
from sirag.pencil.other_paper import OtherPaper
from sirag.pencil.photo import Floats
from sirag.pencil.printed_string import TILES, likeliest
from sirag.pencil.search import GLANCE, Step, search
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Board, Game, Player, TileString
from sirag.rules.board import EMPTY
from sirag.rules.tiles import RACK_SIZE

_OPENING_ROWS, _STRINGS_TRIED, _NEARLY_AS_LIKE = 4, 4, 0.65
# Log-likelihoods.
_GOOD_FIT = -9.0
_USUAL_TURN = -16.0
"""With the right string, the turns of an opening are at least so likely on average."""
_CLEAR_LEAD, _MOST_STRAIN = 5.0, 45.0
_MOST_FROM_A_ROW = 6.0
_MOVES_BEYOND_CHANCE = 5
"""So many fit no string but their own, and those that deal nearly the same racks."""
_NEARLY_THE_SAME_RACKS = 9
"""Tiles in common, of the 14."""


class _Opening(NamedTuple):
    likelihood: float
    """On average, for each row."""
    good: int
    """How many rows say just what could be played."""
    rows: int
    writing: Writing
    board: Board

    @property
    def fits(self) -> bool:
        return self.good >= max(1, 0.4 * self.rows)

    @property
    def fits_well(self) -> bool:
        return self.good >= max(2, 0.6 * self.rows)

    @property
    def tells_its_string(self) -> bool:
        return self.fits_well and self.likelihood > _USUAL_TURN

    @property
    def is_beyond_chance(self) -> bool:
        return self.tells_its_string and self.good >= _MOVES_BEYOND_CHANCE


def string_of(
    paper: OtherPaper, strings: Sequence[TileString], words: Vocabulary
) -> TileString | None:
    """The one of `strings` that the moves fit, or else the printed one."""
    return _among(strings, paper, words) or _printed(paper, words)


def writing_of(paper: OtherPaper, string: TileString, words: Vocabulary) -> Writing:
    opening = _opening(paper, string, words)
    if not opening.fits and paper.grids:
        # The grid may be clear where the table is not.
        with_grid = replace(paper.halves.writings()[0], grid=paper.grids[0])
        opening = _opening_of(with_grid, string, words)
    if not opening.fits:
        raise Unusable(
            _(
                "The first moves on this sheet don't fit the tile string. Either it is another "
                "game's, or they can't be read: check the string, and that the photo is sharp "
                "and shows the whole page."
            )
        )
    grids = [(_agreement(grid, opening.board), grid) for grid in paper.grids]
    share, grid = max(grids, key=lambda one: one[0], default=(0, None))
    return replace(opening.writing, grid=grid if share > 0.5 else None)


def _agreement(grid: Grid, board: Board) -> float:
    """The share of the game's letters that it has. It may be empty, or be a square off."""
    placed = [(at, one) for at, one in enumerate(board.squares.upper()) if one != EMPTY]
    is_inked = grid.for_empty_squares(Board()) < -1
    return sum(
        is_inked[at] and grid.letters[at, ord(one) - ord("A")] > -2 for at, one in placed
    ) / (len(placed) + 1)


def _glance(string: TileString, writing: Writing, words: Vocabulary) -> Step:
    return search(Step.below(Game.start(string)), writing, words, GLANCE)[0].last


def _opening(paper: OtherPaper, string: TileString, words: Vocabulary) -> _Opening:
    """With the first way to deal the rows that fits well, or else the best."""
    tried = []
    for writing in paper.halves.writings():
        tried.append(_opening_of(writing, string, words))
        if tried[-1].fits_well:
            break
    return max(tried, key=lambda opening: opening.good)


def _opening_of(writing: Writing, string: TileString, words: Vocabulary) -> _Opening:
    first = {}
    for player, rows in writing.rows.items():
        moves = [at for at, row in enumerate(rows) if row.is_written]
        first[player] = rows[: moves[:_OPENING_ROWS][-1] + 1] if moves else []
    count = sum(row.is_written for rows in first.values() for row in rows)
    last = _glance(string, replace(writing, rows=first), words)
    # With a grid, the search goes on to the moves that only the grid has.
    path = [step for step in last.path if step.row or not writing.grid]
    good = sum(bool(one.row and fit(one.game.turns[-1], one.row) > _GOOD_FIT) for one in path)
    likelihood = float(np.median(list(map(_own_likelihood, path)))) if path else -inf
    return _Opening(likelihood, good, count, writing, last.game.board)


def _own_likelihood(step: Step) -> float:
    return step.likelihood - (step.before.likelihood if step.before else 0)


def _among(
    strings: Sequence[TileString], paper: OtherPaper, words: Vocabulary
) -> TileString | None:
    ranked = Counter({one: _likeness(paper, one) for one in strings}).most_common(_STRINGS_TRIED)
    near = [one for one, likeness in ranked if likeness >= _NEARLY_AS_LIKE * ranked[0][1]]
    openings: dict[TileString, _Opening] = {}
    for string in near:
        clear = (one for one, opening in openings.items() if opening.is_beyond_chance)
        if all(_begin_alike(one, string) for one in clear):
            openings[string] = _opening(paper, string, words)
    fitting = [string for string, opening in openings.items() if opening.tells_its_string]
    if len(fitting) < 2:
        return next(iter(fitting), None)
    # Strings that begin alike are told apart by the whole game, if at all.
    *_others, (second, _at), (best, at) = sorted(
        (_glance(string, openings[string].writing, words).likelihood, at)
        for at, string in enumerate(fitting)
    )
    return fitting[at] if best - second > 2 * _CLEAR_LEAD else None


def _begin_alike(one: TileString, other: TileString) -> bool:
    racks = slice(RACK_SIZE), slice(RACK_SIZE, 2 * RACK_SIZE)
    shared = (Counter(one.tiles[rack]) & Counter(other.tiles[rack]) for rack in racks)
    return sum(tiles.total() for tiles in shared) >= _NEARLY_THE_SAME_RACKS


def _likeness(paper: OtherPaper, string: TileString) -> int:
    """A quick guide: runs of its tiles in the next letters, and the first racks in the words."""
    return max(_likeness_of(writing, string.tiles) for writing in paper.halves.writings()[:2])


def _likeness_of(writing: Writing, tiles: str) -> int:
    count = 0
    for player, start in zip(Player, (0, RACK_SIZE), strict=True):
        rows, rack = writing.rows[player], Counter(tiles[start : start + RACK_SIZE])
        written = [row for row in rows if row.is_written]
        # A first move that is poorly written is taken for a heading.
        firsts = [row for row in rows if row.may_be_a_heading and row.score.blank < 0.5]
        held = (row.word.text + row.letters.text.partition("+")[0] for row in firsts + written[:1])
        count += 2 * max(((Counter(one) & rack).total() for one in held), default=0)
        texts = [row.letters.text for row in written]
        count += sum(text[at : at + 3] in tiles for text in texts for at in range(len(text) - 2))
    return count


def _printed(paper: OtherPaper, words: Vocabulary) -> TileString | None:
    if (letters := paper.printed_letters) is None:
        return None
    guess = likeliest(letters)
    opening = _opening(paper, guess.string, words)
    if not opening.fits:
        return None
    # Twice, since the moves below a wrong tile may have been misread.
    for _round in range(2):
        last = _glance(guess.string, opening.writing, words)
        before, guess = guess, likeliest(letters + _as_drawn(last))
        if guess.string == before.string:
            is_sure = guess.lead > _CLEAR_LEAD and guess.strain < _MOST_STRAIN
            return guess.string if is_sure else None
    return None


def _as_drawn(last: Step) -> Floats:
    """What the rows' next letters say of each place of the string."""
    seen, place = np.zeros((len(last.game.string.tiles), len(TILES))), 2 * RACK_SIZE
    for step in last.path:
        turn = step.game.turns[-1]
        if turn.move.drawn:
            # A tile was skipped, so the places are no longer those of the string.
            break
        for at in range(len(turn.drawn)) if step.row else ():
            assert step.row
            draws = (turn.drawn[:at] + tile + turn.drawn[at + 1 :] for tile in TILES)
            fits = np.log([step.row.for_letters(turn.kept, drawn) for drawn in draws])
            seen[place + at] = np.maximum(fits - fits.max(), -_MOST_FROM_A_ROW)
        place += len(turn.drawn)
    return seen
