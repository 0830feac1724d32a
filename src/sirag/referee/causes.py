"""The likely cause of a wrong score or of wrong letters, where there is one."""

from collections.abc import Iterator

from sirag.language import _
from sirag.rules import Game, Placement, Turn
from sirag.rules.scoring import PREMIUMS, SEVEN_TILE_BONUS
from sirag.rules.tiles import same_tiles, without


def score_cause(before: Game, turn: Turn, claimed: int) -> str:
    if not turn.placement:
        return ""
    mistakes = _score_mistakes(before, turn, turn.placement)
    return next((cause for score, cause in mistakes if score == claimed), "")


def _score_mistakes(before: Game, turn: Turn, placement: Placement) -> Iterator[tuple[int, str]]:
    """The score that each usual mistake would give."""
    main, *crossing = turn.breakdown.words
    if turn.breakdown.bonus:
        yield turn.score - SEVEN_TILE_BONUS, _("The 50 points for all seven tiles were left out.")
        yield (
            turn.score + SEVEN_TILE_BONUS * (main.multiplier - 1),
            _("The 50 points are added last, and are not multiplied."),
        )
    else:
        yield turn.score + SEVEN_TILE_BONUS, _("The 50 points are only for all seven tiles.")
    yield turn.total, _("That is the total so far, not this move's score.")
    for word in crossing:
        yield turn.score - word.points, _("%(word)s was not counted.", word=word.word.upper())
    yield main.points + turn.breakdown.bonus, _("The words formed across it were not counted.")
    if main.multiplier > 1:
        yield (
            turn.score - main.points + sum(main.values),
            _("The word counts ×%(times)d.", times=main.multiplier),
        )
    value = before.string.tile_set.value
    for square, letter in zip(placement.position.squares(len(main.word)), main.word, strict=True):
        premium = PREMIUMS[square]
        extra = value(letter) * (premium.letter - 1) * main.multiplier
        if square not in placement.new:
            yield (
                turn.score + extra + main.points * (premium.word - 1),
                _("The premium on %(square)s was already used by an earlier move.", square=square),
            )
        elif letter.islower():
            yield (
                turn.score + value(letter.upper()) * premium.letter * main.multiplier,
                _("A joker is worth 0 points."),
            )
        else:
            yield turn.score - extra, _("The premium on %(square)s was left out.", square=square)


def letters_cause(before: Game, turn: Turn, written: str) -> str:
    true = turn.kept + turn.drawn
    lacking, extra = without(true, written), without(written, true)
    one_more = before.remaining[: len(turn.drawn) + 1]
    if lacking and not without(lacking, turn.drawn):
        if len(lacking) == 1 and same_tiles(written + lacking, turn.kept + one_more):
            return _("The %(tile)s in the string was skipped.", tile=lacking)
        if not extra and turn.drawn.endswith(lacking):
            return _("Too few were taken: as many as were put down are due.")
    if not lacking and before.remaining[len(turn.drawn) :].startswith(extra):
        return _("Too many were taken: as many as were put down are due.")
    if extra and turn.placement and not without(extra, turn.placement.tiles):
        return _("Already on the board: %(tiles)s.", tiles=extra)
    if not extra:
        return _("Left out: %(tiles)s.", tiles=lacking)
    return ""
