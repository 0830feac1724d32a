"""Looks ahead with the known draws: iterative deepening, alpha-beta and a transposition table.

A value is what the player on turn gains on the partner from here to the end. Wherever the search
stops short, in depth or in width, it counts a guess; a value reached with no guess is exact.
"""

import time
from math import inf
from typing import NamedTuple

from sirag.engine.finder import Finder
from sirag.engine.graph_building import Progress
from sirag.engine.packing import (
    PASS,
    RACK_JOKER,
    as_move,
    jokers_in,
    packed,
    played,
    score_of,
    tiles_in,
)
from sirag.rules import FRSC, Game, Move
from sirag.rules.ending import PASSES_TO_END

_FIRST_WIDTH, _EVERY_MOVE = 6, 96
_ROOT_IS_WIDER = 4
_JOKER_IN_HAND = 25
_MOST_ENTRIES = 300_000
_FINAL = 10**6
_SECONDS_BETWEEN_REPORTS = 0.5
_WORTH = bytes.maketrans(packed("".join(FRSC.values)), bytes(FRSC.values.values()))


class Solution(NamedTuple):
    move: Move
    spread: int
    exact: bool


class Line(NamedTuple):
    moves: list[Move]
    """The best play of both sides, as far as the search is sure of it."""
    spread: int
    exact: bool


class _Position(NamedTuple):
    board: bytes
    rack: bytes
    partners: bytes
    remaining: bytes
    pass_ends: bool
    """Whether a pass ends the game.

    After two passes the position is the same again, and so is the best play: only a pass that
    answers another, or the sixth, need be taken to end it.
    """


class _Entry(NamedTuple):
    level: int
    """The iteration that found it, or `_FINAL` if no guess went into it."""
    depth: int
    least: float
    most: float
    placement: int

    def settles(self, level: int, depth: int, alpha: float, beta: float) -> bool:
        is_deep_enough = self.level == _FINAL or (self.level == level and self.depth >= depth)
        return is_deep_enough and (
            self.least == self.most or self.least >= beta or self.most <= alpha
        )


class _OutOfTime(Exception):
    pass


def solve(finder: Finder, game: Game, seconds: float) -> Solution:
    moves, spread, exact = best_line(finder, game, seconds)
    return Solution(moves[0] if moves else Move(), spread, exact)


def best_line(finder: Finder, game: Game, seconds: float, progress: Progress | None = None) -> Line:
    if game.next is None:
        return Line([], 0, True)
    search = _Search(finder, _position_of(game), progress)
    placement, spread, exact = search.deepen(seconds)
    return Line(search.line(game, placement), spread, exact)


def _position_of(game: Game) -> _Position:
    assert game.next
    return _Position(
        packed(game.board.squares),
        packed(game.racks[game.next]),
        packed(game.racks[game.next.partner]),
        packed(game.remaining),
        game.passes_in_a_row == PASSES_TO_END - 1,
    )


def _worth(rack: bytes) -> int:
    return sum(rack.translate(_WORTH))


class _Search:
    def __init__(self, finder: Finder, root: _Position, progress: Progress | None) -> None:
        self._finder, self._root, self._progress = finder, root, progress
        self._table: dict[int, _Entry] = {}
        self._level, self._width = 0, _FIRST_WIDTH
        self._guesses = 0
        self._met_horizon = False
        self._start, self._deadline, self._next_report = 0.0, inf, inf

    def deepen(self, seconds: float) -> tuple[int, int, bool]:
        # The first call may have to compile the engine, which is no part of the time to search.
        self._finder.shortlist(self._root.board, self._root.rack)
        self._start = time.monotonic()
        depth, value = 1, self._value(self._root, 1, -inf, inf)
        self._deadline, self._next_report = self._start + seconds, self._start
        while (best := self._table[hash(self._root)]).level != _FINAL:
            is_endgame = not self._root.remaining
            if is_endgame or not self._met_horizon:
                self._width = min(2 * self._width, _EVERY_MOVE)
            # In even steps, or whoever moves last would seem a move's points ahead.
            depth += 2 - depth % 2
            self._level, self._met_horizon = self._level + 1, False
            try:
                value = self._value(self._root, depth, -inf, inf)
            except _OutOfTime:
                break
        return best.placement, int(value), best.level == _FINAL

    def line(self, game: Game, placement: int) -> list[Move]:
        """It ends where the table has only a bound, whose move need not be the best."""
        moves: list[Move] = []
        while True:
            moves.append(as_move(game.board, placement))
            game = game.make(moves[-1])
            if game.next is None or moves[-2:] == [Move(), Move()]:
                return moves
            position = _position_of(game)._replace(pass_ends=placement == PASS)
            known = self._table.get(hash(position))
            if not known or known.least != known.most:
                return moves
            placement = known.placement

    def _report(self) -> None:
        now = time.monotonic()
        if now >= self._deadline:
            raise _OutOfTime
        if self._progress:
            self._progress((now - self._start) / (self._deadline - self._start))
        self._next_report = min(now + _SECONDS_BETWEEN_REPORTS, self._deadline)

    def _value(self, position: _Position, depth: int, alpha: float, beta: float) -> float:
        if time.monotonic() >= self._next_report:
            self._report()
        key = hash(position)
        known = self._table.get(key)
        if known and known.settles(self._level, depth, alpha, beta):
            self._guesses += known.level != _FINAL
            return known.least if known.least >= beta else known.most
        if depth == 0 or (depth == 1 and position.remaining and position is not self._root):
            return self._guess(position, depth)
        guesses, best, best_placement = self._guesses, -inf, PASS
        placements, are_all = self._candidates(position, known.placement if known else None)
        for placement in placements:
            before = self._guesses
            value = self._after(position, placement, depth, max(alpha, best), beta)
            if value > best:
                best, best_placement = value, placement
            if best >= beta:
                # This move alone proves the bound, whatever was guessed of the others.
                self._guesses -= before - guesses
                break
        else:
            self._guesses += not are_all
        level = _FINAL if self._guesses == guesses else self._level
        bounds = best if best > alpha else -inf, best if best < beta else inf
        if known or len(self._table) < _MOST_ENTRIES:
            self._table[key] = _Entry(level, depth, *bounds, best_placement)
        return best

    def _after(
        self, position: _Position, placement: int, depth: int, alpha: float, beta: float
    ) -> float:
        board, rack, partners, remaining, pass_ends = position
        if placement == PASS:
            if pass_ends:
                return _worth(partners) - _worth(rack)
            passed = _Position(board, partners, rack, remaining, True)
            return -self._value(passed, depth - 1, -beta, -alpha)
        score, count = score_of(placement), tiles_in(placement)
        if count == len(rack) and not remaining:
            return score + 2 * _worth(partners)
        board, kept = played(board, rack, placement)
        after = _Position(board, partners, kept + remaining[:count], remaining[count:], False)
        return score - self._value(after, depth - 1, score - beta, score - alpha)

    def _guess(self, position: _Position, depth: int) -> int:
        self._guesses, self._met_horizon = self._guesses + 1, True
        board, rack, partners, remaining, _pass_ends = position
        if not remaining:
            return _worth(partners) - _worth(rack) + 3 * (len(partners) - len(rack))
        top = self._finder.top(board, rack) if depth else PASS
        jokers = rack.count(RACK_JOKER) - jokers_in(top) - partners.count(RACK_JOKER)
        return score_of(top) + _JOKER_IN_HAND * jokers

    def _candidates(self, position: _Position, first: int | None) -> tuple[list[int], bool]:
        """The likeliest first, and whether they are all that there are."""
        board, rack, _partners, remaining, _pass_ends = position

        def promise(placement: int) -> int:
            if placement == first:
                return _FINAL
            if remaining:
                return score_of(placement) - _JOKER_IN_HAND * jokers_in(placement)
            count = tiles_in(placement)
            return score_of(placement) + 3 * count + 100 * (count == len(rack))

        if self._width == _EVERY_MOVE:
            found = [*self._finder.placements(board, rack).tolist(), PASS]
            return sorted(found, key=promise, reverse=True), True
        width = self._width * (_ROOT_IS_WIDER if position is self._root else 1)
        found = sorted([*self._finder.shortlist(board, rack), PASS], key=promise, reverse=True)
        return found[:width], len(found) == 1
