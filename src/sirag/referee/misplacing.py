"""Where a word was meant to stand, when its position is a slip.

`later` are the claims that follow, which show where the players put it on their own boards.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from sirag.notation.claim import Claim
from sirag.referee.reading import UNPLAYABLE, Reading, best_reading, misfit
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Board, Game, IllegalMove, Position, Square
from sirag.rules.position import SQUARES


def meant_position(
    game: Game, claim: Claim, vocabulary: Vocabulary, found: list[Reading], later: Sequence[Claim]
) -> Position | None:
    """`found` are the readings at the position that was written."""
    if claim.is_pass or game.next is None:
        return None
    if not found:
        places = _places(game, claim, vocabulary, may_be_unknown=not vocabulary.strict)
        return _only(places) or _only(_near(claim, _best_for(later, places)[1]))
    here = found[0]
    is_unknown = bool(vocabulary.unknown(here.turn.breakdown))
    is_refused = is_unknown and vocabulary.strict
    if turned := _turned_first_word(game, claim, here, later):
        return turned
    if not (is_refused or here.slips):
        return None
    misfit_here = misfit(here.game, later)
    if not (is_unknown or misfit_here):
        return None
    places = _places(game, claim, vocabulary, may_be_unknown=False)
    if is_refused and len(places) == 1:
        return _only(places)
    least, best = _best_for(later, places)
    return _only(best) if least < misfit_here + (is_unknown and not is_refused) else None


def suggested_position(
    game: Game, claim: Claim, vocabulary: Vocabulary, later: Sequence[Claim]
) -> Position | None:
    """Of several places that fit, the one from which the game goes on."""
    if claim.is_pass or not later:
        return None
    least, best = _best_for(later, _places(game, claim, vocabulary, may_be_unknown=True))
    return None if least else _only(best)


def _turned_first_word(
    game: Game, claim: Claim, here: Reading, later: Sequence[Claim]
) -> Position | None:
    """The first word scores the same either way, so only later moves show that it was turned."""
    if not (game.board.is_empty and here.turn.position and len(later) > 1):
        return None
    row, column = here.turn.position.square
    turned = Position(Square(column, row), not here.turn.position.across)
    there = best_reading(game, claim, turned)
    fits_only_there = there and not misfit(there.game, later)
    return turned if fits_only_there and misfit(here.game, later) > UNPLAYABLE else None


def _places(
    game: Game, claim: Claim, vocabulary: Vocabulary, may_be_unknown: bool
) -> list[Reading]:
    """Wherever the word fits with all that was claimed. Places that make known words go first."""
    if claim.score is None:
        return []
    fits = [
        reading
        for position in _where_it_fits(game.board, claim.word.upper().replace(JOKER, ""))
        if (reading := best_reading(game, claim, position)) and not reading.slips
    ]
    known = [reading for reading in fits if not vocabulary.unknown(reading.turn.breakdown)]
    return known or (fits if may_be_unknown else [])


@lru_cache(maxsize=16)
def _where_it_fits(board: Board, word: str) -> list[Position]:
    found = []
    for position in (Position(square, across) for square in SQUARES for across in (True, False)):
        with suppress(IllegalMove):
            found.append(board.fit(position, word).position)
    return found


def _near(claim: Claim, places: list[Reading]) -> list[Reading]:
    """Those a square away from the position written, or turned on its square."""
    try:
        written = Position.parse(claim.position)
    except IllegalMove:
        return []

    def is_near(position: Position) -> bool:
        steps = sum(abs(a - b) for a, b in zip(position.square, written.square, strict=True))
        return steps == (1 if position.across == written.across else 0)

    return [place for place in places if place.turn.position and is_near(place.turn.position)]


def _best_for(later: Sequence[Claim], places: list[Reading]) -> tuple[int, list[Reading]]:
    misfits = [misfit(place.game, later) for place in places]
    least = min(misfits, default=0)
    return least, [place for place, its in zip(places, misfits, strict=True) if its == least]


def _only(places: list[Reading]) -> Position | None:
    return places[0].turn.position if len(places) == 1 else None
