"""Finds where the moves begin, and which are whose, by which way makes a game of a string."""

from collections import Counter
from dataclasses import replace
from math import inf, log
from typing import NamedTuple

import numpy as np

from sirag.pencil.claims import fit
from sirag.pencil.halves import Deal, Halves
from sirag.pencil.row import Row
from sirag.pencil.search import GLANCE, Step, search
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Board, Game, Player, TileString
from sirag.rules.tiles import RACK_SIZE

_OPENING_ROWS, _DEALS_TRIED = 4, 4
# Log-likelihoods.
_GOOD_FIT = -9.0
_USUAL_TURN = -16.0
"""With the right string, the turns of an opening are at least so likely on average."""
_MOVES_BEYOND_CHANCE = 5
"""So many fit no string but their own, and those that deal nearly the same racks."""
_TILE_NOT_HELD = 0.7


class Opening(NamedTuple):
    likelihood: float
    """On average, for each row."""
    good: list[bool]
    """For each turn, whether its row says just what could be played."""
    rows: int
    writing: Writing
    board: Board

    @property
    def fits(self) -> bool:
        return sum(self.good) >= max(1, 0.4 * self.rows)

    @property
    def fits_well(self) -> bool:
        return sum(self.good) >= max(2, 0.6 * self.rows)

    @property
    def tells_its_string(self) -> bool:
        return self.fits_well and self.likelihood > _USUAL_TURN

    @property
    def is_beyond_chance(self) -> bool:
        return self.tells_its_string and sum(self.good) >= _MOVES_BEYOND_CHANCE


def best_opening(halves: Halves, string: TileString, words: Vocabulary) -> Opening:
    """With the first way to deal the rows that fits well from its first move, or else the best."""
    tried = []
    for deal in likeliest_deals(halves, string):
        tried.append(opening_of(halves.writing(deal), string, words))
        if tried[-1].fits_well and tried[-1].good[0]:
            break
    return max(tried, key=lambda opening: sum(opening.good))


def likeliest_deals(halves: Halves, string: TileString) -> list[Deal]:
    racks = Game.start(string).racks.values()

    def merit(deal: Deal) -> float:
        pairs = zip(deal.firsts, racks, strict=False)
        return sum(likeness_to_rack(row, rack) for row, rack in pairs) - deal.oddness

    return sorted(halves.deals(), key=merit, reverse=True)[:_DEALS_TRIED]


def likeness_to_rack(row: Row, rack: str) -> float:
    """A quick guide, in tiles: a word and the letters kept beside it make up the rack."""
    played = row.word.text + (row.kept(is_string_over=False) or "")
    tiles = (row.letters.text or rack) if row.says_pass else played
    held = min(RACK_SIZE, len(tiles), (Counter(tiles) & Counter(rack)).total() + rack.count(JOKER))
    return held - _TILE_NOT_HELD * (len(tiles) - held)


def opening_of(writing: Writing, string: TileString, words: Vocabulary) -> Opening:
    first, most = {}, _OPENING_ROWS * (2 if writing.is_in_turn else 1)
    for player in Player:
        rows = writing.rows[player]
        moves = [at for at, row in enumerate(rows) if row.may_be_a_move][:most]
        first[player] = rows[: moves[-1] + 1] if moves else []
    count = sum(row.may_be_a_move for rows in first.values() for row in rows)
    last = glance(string, replace(writing, rows=first), words)
    # With a grid, the search goes on to the moves that only the grid has.
    path = [step for step in last.path if step.row or not writing.grid]
    likelihood = float(np.median([step.own_likelihood for step in path])) if path else -inf
    return Opening(likelihood, list(map(_is_good, path)), count, writing, last.game.board)


def glance(string: TileString, writing: Writing, words: Vocabulary) -> Step:
    return search(Step.below(Game.start(string)), writing, words, GLANCE)[0].last


def _is_good(step: Step) -> bool:
    if not (row := step.row):
        return False
    turn = step.game.turns[-1]
    if fit(turn, row) > _GOOD_FIT:
        return True
    # A hand's digits may be unknown until it has been learnt, and its letters still tell.
    word = row.word.likelihood((turn.word or "").upper())
    has_both = row.letters.blank < 0.5 and row.word.blank < 0.5
    return has_both and log(word * row.for_letters(turn.kept, turn.drawn)) > _GOOD_FIT
