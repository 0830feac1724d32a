"""The ways in which a turn could have gone: its word, its jokers, and the tiles that were taken."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from math import log
from typing import NamedTuple

from sirag.pencil.grid import Grid
from sirag.pencil.row import Row
from sirag.pencil.spelling import JOKER_FOR_A_LETTER, Spelling, spellings
from sirag.pencil.strangeness import strange_runs
from sirag.referee.as_played import draws_that_follow
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Game, IllegalMove, Move, Turn
from sirag.rules.tiles import tile_of, without

# Log-likelihoods, beside that of an ordinary move.
_PASS = 1.0
_UNKNOWN_WORD = -4.0
_UNKNOWN_SHORT_WORD = -7.0
_STRANGE_RUN, _MOST_STRANGE_RUNS = -1.5, 3
_UNKNOWN_WITH_A_JOKER = -3.0
"""No rack bears out a joker's letter, so a misread one often makes an unknown word."""

WRONG_DRAW = 1e-3
"""The chance of each way of taking the wrong tiles."""
_MOST_SPELLINGS, _MOST_MOVES = 24, 40


class Play(NamedTuple):
    likelihood: float
    """A logarithm."""
    game: Game
    """After it."""


def plays(
    game: Game, row: Row, grid: Grid | None, vocabulary: Vocabulary, floor: float, margin: float
) -> list[Play]:
    """Those likelier than `floor`, and within `margin` of the best."""
    spelt = spellings(game, row, grid, _MOST_SPELLINGS)
    passing = _PASS + log(row.for_pass())
    found: list[Play] = []
    allowed = _MOST_MOVES
    for spelling in sorted([Spelling(passing, None, ""), *spelt], key=lambda one: -one.likelihood):
        if spelling.likelihood < floor:
            break
        for extra, before, move in _moves(game, spelling, grid):
            if spelling.likelihood + extra < floor or not allowed:
                continue
            allowed -= 1
            after = before.make(move)
            likelihood = (
                spelling.likelihood + extra + _for_placing(after.turns[-1], row, vocabulary)
            )
            if likelihood > floor:
                for play in _with_draws(before, after, row, floor - likelihood):
                    found.append(Play(likelihood + play.likelihood, play.game))
                    floor = max(floor, found[-1].likelihood - margin)
    return [play for play in found if play.likelihood >= floor]


def _moves(game: Game, spelling: Spelling, grid: Grid | None) -> Iterator[tuple[float, Game, Move]]:
    """Each choice of jokers, what it adds to the spelling's likelihood, and the game before it."""
    _likelihood, position, word = spelling
    if not position:
        yield 0, game, Move()
        return
    assert game.next
    rack = game.racks[game.next]
    squares = position.squares(len(word))
    new = [at for at, square in enumerate(squares) if not game.board[square]]
    lacking = len(without("".join(word[at] for at in new), rack))
    jokers = rack.count(JOKER)
    for count in range(min(lacking, jokers), jokers + 1):
        for chosen in combinations(new, count):
            marked = "".join(one.lower() if at in chosen else one for at, one in enumerate(word))
            tiles = "".join(tile_of(marked[at]) for at in new)
            missing, move = without(tiles, rack), Move(position, marked)
            circles = grid.for_jokers({squares[at]: marked[at] for at in new}) if grid else 0
            if not missing:
                yield circles + JOKER_FOR_A_LETTER * (count - lacking), game, move
            elif len(missing) == lacking - jokers:
                # The child took one of their tiles for another, and the game went on.
                for mistaken in sorted(set(without(rack, tiles))):
                    racks = game.racks | {game.next: rack.replace(mistaken, missing, 1)}
                    a, b = racks.values()
                    yield circles, replace(game, held=(a, b)), move


def _for_placing(turn: Turn, row: Row, vocabulary: Vocabulary) -> float:
    unknown = vocabulary.unknown(turn.breakdown)
    words = sum(_UNKNOWN_WORD if len(word) > 2 else _UNKNOWN_SHORT_WORD for word in unknown)
    if unknown and vocabulary.words:
        runs = sum(strange_runs(word, vocabulary.words) for word in unknown if len(word) > 2)
        words += _STRANGE_RUN * min(runs, _MOST_STRANGE_RUNS)
    if unknown and turn.placement and JOKER in turn.placement.tiles:
        words += _UNKNOWN_WITH_A_JOKER
    return words + log(row.for_score(turn.score))


def _with_draws(before: Game, after: Game, row: Row, floor: float) -> Iterator[Play]:
    turn = after.turns[-1]

    def fit(drawn: str) -> float:
        return row.for_letters(turn.kept, drawn)

    draws = dict.fromkeys([turn.drawn, *draws_that_follow(before, turn)], 1.0)
    if len(turn.drawn) == len(before.remaining) and any(one.move.drawn for one in before.turns):
        # A tile that was skipped is still first in the string, but may be taken last.
        draws[turn.drawn[1:] + turn.drawn[:1]] = 1.0
    if log(WRONG_DRAW) > floor and max(map(fit, draws)) < 0.3:
        draws = dict.fromkeys(wrong_draws(before, turn), WRONG_DRAW) | draws
    # The wrong letters may be only in this row, with the right ones in play.
    miswritten = max(map(fit, draws)) * WRONG_DRAW**1.3
    for drawn, chance in draws.items():
        if drawn == turn.drawn:
            yield Play(log(max(fit(drawn), miswritten)), after)
        elif (chance == 1 or fit(drawn) > fit(turn.drawn)) and log(chance * fit(drawn)) > floor:
            with suppress(IllegalMove):
                yield Play(log(chance * fit(drawn)), before.make(turn.move._replace(drawn=drawn)))


def wrong_draws(before: Game, turn: Turn) -> list[str]:
    """With a tile of the string skipped, or two, or with one too few taken."""
    count, ahead = len(turn.drawn), before.remaining
    skipping = [(ahead[:at] + ahead[at + 1 :])[:count] for at in range(count)]
    draws = dict.fromkeys([*skipping, ahead[2 : 2 + count], turn.drawn[:-1]])
    return [drawn for drawn in draws if drawn != turn.drawn]
