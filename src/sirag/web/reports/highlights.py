"""The moves that a child is praised for."""

from collections.abc import Iterator
from typing import NamedTuple

from sirag.engine.decency import is_decent
from sirag.language import _
from sirag.rules import Player, Turn
from sirag.sheet.reports import Highlight
from sirag.web.coach.finished_games import FinishedGame
from sirag.web.reports.readers import Reader
from sirag.words import WordList

_MOST_HIGHLIGHTS = 3


class _Move(NamedTuple):
    game: FinishedGame
    turns_before: int
    turn: Turn


def highlights(
    reader: Reader, played: list[tuple[FinishedGame, Player]], words: WordList
) -> list[Highlight]:
    """Her top scores, each with another word."""
    moves = (move for game, player in played for move in _fit_to_show(game, player))
    by_word: dict[str, _Move] = {}
    for move in sorted(moves, key=lambda move: move.turn.score, reverse=True):
        if len(by_word) < _MOST_HIGHLIGHTS and _has_real_words(move, words):
            by_word.setdefault(move.turn.move.word.upper(), move)
    return [_highlight(move, reader.title_of(move.game.pairing)) for move in by_word.values()]


def _fit_to_show(game: FinishedGame, player: Player) -> Iterator[_Move]:
    """The whole board is printed, so none after anyone's obscene word."""
    for turns_before, turn in enumerate(game.record.game.turns):
        if not is_decent(turn):
            return
        if turn.player is player and turn.position:
            yield _Move(game, turns_before, turn)


def _has_real_words(move: _Move, words: WordList) -> bool:
    made = (scored.word.upper() for scored in move.turn.breakdown.words)
    return all(word in words or word in move.game.record.admitted for word in made)


def _highlight(move: _Move, title: str) -> Highlight:
    game, top, praise = move.game, move.game.tops[move.turns_before], ""
    if move.turn.breakdown.bonus:
        praise = _("all seven tiles!")
    elif top and move.turn.score >= top.score:
        praise = _("Sirag finds no better!")
    after = game.record.game.rewound(move.turns_before + 1)
    return Highlight(after, title, praise)
