"""Where a word that was only mentioned could be played."""

from collections.abc import Iterator

from sirag.notation.claim import Claim
from sirag.referee.reading import best_reading
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Game, Position, Turn
from sirag.rules.position import SQUARES
from sirag.rules.tiles import without

_MOST_FROM_THE_BOARD = 3


def places_for(word: str, game: Game, vocabulary: Vocabulary) -> Iterator[Turn]:
    """As the next turn, if the word is in the list; those that it makes across need not be."""
    rack = game.racks[game.next] if game.next else ""
    lacking = len(without(word, rack)) - rack.count(JOKER)
    if lacking > _MOST_FROM_THE_BOARD or not vocabulary.knows(word):
        return
    for position in (Position(square, across) for square in SQUARES for across in (True, False)):
        if reading := best_reading(game, Claim.written(str(position), word), position):
            yield reading.turn
