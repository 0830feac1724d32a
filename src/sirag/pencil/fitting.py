"""Fits a game to the rows of a paper that Sirag didn't print: its string, its halves, its grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from sirag.language import Unusable, _
from sirag.pencil.grid import Grid
from sirag.pencil.openings import (
    Opening,
    best_opening,
    glance,
    likeliest_deals,
    likeness_to_rack,
    opening_of,
)
from sirag.pencil.other_paper import OtherPaper
from sirag.pencil.photo import Floats
from sirag.pencil.printed_string import TILES, likeliest
from sirag.pencil.search import Step
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Board, Game, Player, TileString
from sirag.rules.board import EMPTY
from sirag.rules.tiles import RACK_SIZE

_STRINGS_TRIED, _NEARLY_AS_LIKE = 4, 0.65
# Log-likelihoods.
_CLEAR_LEAD, _MOST_STRAIN = 5.0, 45.0
_MOST_FROM_A_ROW = 6.0
_NEARLY_THE_SAME_RACKS = 9
"""Tiles in common, of the 14."""


def string_of(
    paper: OtherPaper, strings: Sequence[TileString], words: Vocabulary
) -> TileString | None:
    """The one of `strings` that the moves fit, or else the printed one."""
    return _among(strings, paper, words) or _printed(paper, words)


def writing_of(paper: OtherPaper, string: TileString, words: Vocabulary) -> Writing:
    opening = best_opening(paper.halves, string, words)
    grids = paper.grids()
    if not opening.fits and (grid := next(grids, None)):
        # The grid may be clear where the table is not.
        deal = likeliest_deals(paper.halves, string)[0]
        with_grid = replace(paper.halves.writing(deal), grid=grid)
        opening = opening_of(with_grid, string, words)
        grids = chain([grid], grids)
    if not opening.fits:
        raise Unusable(
            _(
                "The first moves on this sheet don't fit the tile string. Either it is another "
                "game's, or they can't be read: check the string, and that the photo is sharp "
                "and shows the whole page."
            )
        )
    agreeing = (grid for grid in grids if _agreement(grid, opening.board) > 0.5)
    return replace(opening.writing, grid=next(agreeing, None))


def _agreement(grid: Grid, board: Board) -> float:
    """The share of the game's letters that it has. It may be empty, or be a square off."""
    placed = [(at, one) for at, one in enumerate(board.squares.upper()) if one != EMPTY]
    is_inked = grid.for_empty_squares(Board()) < -1
    return sum(
        is_inked[at] and grid.letters[at, ord(one) - ord("A")] > -2 for at, one in placed
    ) / (len(placed) + 1)


def _among(
    strings: Sequence[TileString], paper: OtherPaper, words: Vocabulary
) -> TileString | None:
    likeness = {one: _likeness(paper, one) for one in strings}
    ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)[:_STRINGS_TRIED]
    near = [one for one in ranked if likeness[one] >= _NEARLY_AS_LIKE * likeness[ranked[0]]]
    openings: dict[TileString, Opening] = {}
    for string in near:
        clear = (one for one, opening in openings.items() if opening.is_beyond_chance)
        if all(_begin_alike(one, string) for one in clear):
            openings[string] = best_opening(paper.halves, string, words)
    fitting = [string for string, opening in openings.items() if opening.tells_its_string]
    if len(fitting) < 2:
        return next(iter(fitting), None)
    # Strings that begin alike are told apart by the whole game, if at all.
    *_others, (second, _at), (best, at) = sorted(
        (glance(string, openings[string].writing, words).likelihood, at)
        for at, string in enumerate(fitting)
    )
    return fitting[at] if best - second > 2 * _CLEAR_LEAD else None


def _begin_alike(one: TileString, other: TileString) -> bool:
    own, theirs = Game.start(one).racks, Game.start(other).racks
    shared = (Counter(own[player]) & Counter(theirs[player]) for player in Player)
    return sum(tiles.total() for tiles in shared) >= _NEARLY_THE_SAME_RACKS


def _likeness(paper: OtherPaper, string: TileString) -> float:
    """A quick guide: runs of its tiles in the next letters, and the first racks in the words."""
    tiles, halves = string.tiles, paper.halves.columns
    texts = [row.letters.text for half in halves for row in half.rows if row.is_written]
    runs = sum(text[at : at + 3] in tiles for text in texts for at in range(len(text) - 2))
    firsts = [row for half in halves for row in half.rows[: max(half.starts) + 1]]
    racks = Game.start(string).racks.values()
    held = (max([0, *(likeness_to_rack(row, rack) for row in firsts)]) for rack in racks)
    return runs + 2 * sum(held)


def _printed(paper: OtherPaper, words: Vocabulary) -> TileString | None:
    if (letters := paper.printed_letters) is None:
        return None
    guess = likeliest(letters)
    opening = best_opening(paper.halves, guess.string, words)
    if not opening.fits:
        return None
    # Twice, since the moves below a wrong tile may have been misread.
    for _round in range(2):
        last = glance(guess.string, opening.writing, words)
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
