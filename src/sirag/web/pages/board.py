"""The board for a page: rows of cells for its template, and JSON for its scripts."""

from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

from sirag.rules import Game, Move, Player, Square, Turn
from sirag.rules.game import Stop
from sirag.rules.position import CENTRE, ROWS, SIZE, SQUARES
from sirag.rules.scoring import PREMIUMS, Premium

_PREMIUM_CLASSES = {
    Premium(): "",
    Premium(letter=2): "l2",
    Premium(letter=3): "l3",
    Premium(word=2): "w2",
    Premium(word=3): "w3",
}


class Cell(NamedTuple):
    classes: str
    letter: str = ""
    value: int = 0


_EMPTY = [Cell("w2 star" if one == CENTRE else _PREMIUM_CLASSES[PREMIUMS[one]]) for one in SQUARES]


def board_rows(game: Game, unlike: Game | None = None) -> list[tuple[str, list[Cell]]]:
    """The tiles that `unlike` doesn't have stand out; by default, those of the last move."""
    placement = game.last_turn.placement if game.last_turn else None
    fresh: Container[Square] = placement.new if placement else ()
    if unlike:
        fresh = {square for square in SQUARES if game.board[square] != unlike.board[square]}
    cells = list(_EMPTY)
    for turn in game.turns:
        for square, letter in turn.placement.new.items() if turn.placement else ():
            at, value = square.row * SIZE + square.column, game.string.tile_set.value(letter)
            classes = "tile" + " joker" * letter.islower() + " fresh" * (square in fresh)
            cells[at] = Cell(classes, letter.upper(), value)
    return [(name, cells[row * SIZE :][:SIZE]) for row, name in enumerate(ROWS)]


def game_json(game: Game) -> dict[str, object]:
    """All that the browser's rules need to have the same game: see `browser/game_json.js`."""
    return {
        "string": game.string.tiles,
        "moves": [move_json(turn.move) for turn in game.turns],
        "adjustments": {
            player: sum(one.points for one in game.adjustments if one.player == player)
            for player in Player
        },
        "stop": game.stop and _stop_json(game.stop),
    }


def move_json(move: Move) -> dict[str, object]:
    return {"position": str(move.position or ""), "word": move.word, "drawn": move.drawn}


def _stop_json(stop: Stop) -> dict[str, object]:
    scores = {"scores": dict(zip(Player, stop.scores, strict=True))} if stop.scores else {}
    return {"ending": stop.ending, "winner": stop.winner, **scores}


def taken_back(before: Game, after: Game) -> list[Turn]:
    """The turns that are gone, or whose tiles left the board for a zero."""
    return [
        turn
        for turn, instead in changed_turns(before, after)
        if not instead or (turn.position and not instead.position)
    ]


def changed_turns(before: Game, after: Game) -> list[tuple[Turn, Turn | None]]:
    """Each turn that a correction or a ruling rewrites, with what it becomes, if it stays."""
    pairs = zip_longest(before.turns, after.turns[: len(before.turns)])
    return [(old, new) for old, new in pairs if str(old) != str(new)]


def rescored_turns(before: Game, after: Game) -> list[tuple[Turn, Turn]]:
    """The same move, worth other points: a premium or a cross word has changed under it."""
    changed = changed_turns(before, after)
    return [
        (old, new)
        for old, new in changed
        if new and new.move == old.move and new.score != old.score
    ]
