"""What each move of a game could have been."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from sirag.engine.decency import is_decent
from sirag.engine.finder import Finder
from sirag.engine.graph_building import Progress
from sirag.engine.packing import as_move, packed
from sirag.rules import Game, Turn
from sirag.words import WordList

_SHOWN = 3
_MOST_LOOKED_AT = 300


@dataclass(frozen=True)
class TurnReview:
    turn: Turn
    placements: int
    top: Turn | None
    """The highest score there was, whatever its word."""
    best: list[Turn]
    """The best to show, with different words and no obscene one."""
    familiar: Turn | None
    """The best with only words that a child knows."""


def review(game: Game, words: WordList, progress: Progress | None = None) -> list[TurnReview]:
    finder, familiar_finder = Finder.of(words, progress), Finder.familiar(words)
    reviews, before = [], game.rewound(0)
    for turn in game.turns:
        count, ranked = finder.ranked(before)
        top = next(ranked, None)
        familiar = next(familiar_finder.ranked(before)[1], None)
        best = _different_words([top] if top else [], ranked)
        # Of equal scores, the word that a child knows is named.
        named = [
            one for one in (familiar, *best[:1], top) if one and top and one.score == top.score
        ]
        reviews.append(TurnReview(turn, count, named[0] if named else None, best, familiar))
        before = before.make(turn.move)
    return reviews


def top_of_each_turn(game: Game, finder: Finder) -> Iterator[Turn | None]:
    before = game.rewound(0)
    for turn in game.turns:
        top = finder.top(packed(before.board.squares), packed(before.racks[turn.player]))
        yield before.make(as_move(before.board, top)).turns[-1] if top else None
        before = before.make(turn.move)


def _different_words(first: list[Turn], rest: Iterator[Turn]) -> list[Turn]:
    found: dict[str, Turn] = {}
    for turn in chain(first, islice(rest, _MOST_LOOKED_AT)):
        if is_decent(turn):
            found.setdefault(turn.move.word.upper(), turn)
        if len(found) == _SHOWN:
            break
    return list(found.values())
