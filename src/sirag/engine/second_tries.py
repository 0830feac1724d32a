"""Positions from a child's games where an easy word would have scored more."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from sirag.engine.decency import is_decent, suits_a_child
from sirag.engine.finder import Finder
from sirag.engine.packing import as_move, jokers_in, packed, score_of, tiles_in
from sirag.rules import Game, Player, Turn

_MOST_TRIES = 3
_LEAST_GAIN = 5
_MOST_POSITIONS, _MOST_LOOKED_AT = 15, 40


class SecondTry(NamedTuple):
    game: int
    """Its place among the games that were given."""
    before: Game
    played: Turn
    answer: Turn

    @property
    def gain(self) -> int:
        return self.answer.score - self.played.score


_Position = tuple[int, Game, Turn]


def second_tries(
    games: Sequence[tuple[Game, Player]], finders: Iterable[Finder]
) -> list[SecondTry]:
    """Those with the most to gain, in the order of play. No two are alike.

    Each finder has harder words than the one before, for a player who leaves too few easy ones.
    """
    positions, chosen = list(_positions(games)), list[SecondTry]()
    for one in (one for finder in finders for one in _worth_a_try(positions, finder)):
        if not any(_are_alike(one, other) for other in chosen):
            chosen.append(one)
        if len(chosen) == _MOST_TRIES:
            break
    return sorted(chosen, key=lambda one: (one.game, one.played.number))


def _worth_a_try(positions: list[_Position], finder: Finder) -> list[SecondTry]:
    """The greatest gain first."""

    def most_to_gain(position: _Position) -> int:
        _number, before, played = position
        top = finder.top(packed(before.board.squares), packed(before.racks[played.player]))
        return score_of(top) - played.score

    promising = sorted(positions, key=most_to_gain, reverse=True)[:_MOST_POSITIONS]
    found = (
        SecondTry(number, before, played, answer)
        for number, before, played in promising
        if (answer := _easy_move(before, finder, least=played.score + _LEAST_GAIN))
    )
    return sorted(found, key=lambda one: one.gain, reverse=True)


def _positions(games: Sequence[tuple[Game, Player]]) -> Iterator[_Position]:
    """Before each of her turns, for as long as the board has no obscene word."""
    for number, (game, player) in enumerate(games):
        before = Game.start(game.string)
        for turn in game.turns:
            if turn.player is player:
                yield number, before, turn
            if not is_decent(turn):
                break
            before = before.make(turn.move)


def _easy_move(game: Game, finder: Finder, least: int) -> Turn | None:
    """The best of three letters or more, with no joker and at most one word across it."""
    placements = takewhile(lambda one: score_of(one) >= least, map(int, finder.placements_in(game)))
    plain = (one for one in placements if tiles_in(one) > 1 and not jokers_in(one))
    for placement in islice(plain, _MOST_LOOKED_AT):
        turn = game.make(as_move(game.board, placement)).turns[-1]
        words = [scored.word for scored in turn.breakdown.words]
        if len(turn.move.word) > 2 and len(words) <= 2 and all(map(suits_a_child, words)):
            return turn
    return None


def _are_alike(one: SecondTry, other: SecondTry) -> bool:
    """The same word, turns side by side, or both with all seven tiles, which is a lot to ask."""
    return (
        one.answer.move.word.upper() == other.answer.move.word.upper()
        or (one.game == other.game and abs(one.played.number - other.played.number) <= 1)
        or bool(one.answer.breakdown.bonus and other.answer.breakdown.bonus)
    )
