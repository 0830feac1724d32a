"""What a child is shown of their finished game: what went well, and what to try again."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sirag.engine.decency import is_decent
from sirag.language import _, ngettext, points
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player, Turn
from sirag.web.coach.exercises import Exercise
from sirag.web.coach.reviewing import Step

_PRAISES = _SECOND_TRIES = 3
_LEAST_GAIN = 5
_LONG_WORD = 5


class Praise(NamedTuple):
    line: str
    word: str = ""


def what_went_well(steps: list[Step], player: Player, vocabulary: Vocabulary) -> list[Praise]:
    """Only what is so, and no word twice."""
    own = [step for step in steps if step.turn.player is player and step.turn.word]
    proud = [
        step
        for step in own
        if is_decent(step.turn) and vocabulary.knows(step.turn.move.word.upper())
    ]
    by_word: dict[str, Praise] = {}
    for praise in _praises(proud, max(step.turn.score for step in own)) if proud else ():
        by_word.setdefault(praise.word.upper(), praise)
    return list(islice(by_word.values(), _PRAISES))


def _praises(steps: list[Step], top_score: int) -> Iterator[Praise]:
    turns = sorted((step.turn for step in steps), key=lambda turn: -turn.score)
    for turn in turns:
        if turn.breakdown.bonus:
            line = _("You put down all seven tiles: %(points)s!", points=points(turn.score))
            yield Praise(line, turn.move.word)
            break
    best, word = points(turns[0].score), turns[0].move.word
    if turns[0].score == top_score:
        yield Praise(_("Your best word: %(points)s", points=best), word)
    else:
        yield Praise(_("A fine word: %(points)s", points=best), word)
    if count := sum(bool(one.findable and one.turn.score >= one.findable.score) for one in steps):
        yield Praise(
            ngettext(
                "Once you scored at least what Șirag would have suggested.",
                "%(num)d times you scored at least what Șirag would have suggested.",
                count,
            )
        )
    longest = max(turns, key=lambda turn: len(turn.move.word)).move.word
    if len(longest) >= _LONG_WORD:
        yield Praise(_("Your longest word"), longest)
    for turn in turns:
        if len(turn.breakdown.words) > 1:
            yield Praise(_("You made several words with one move."), turn.move.word)
            break


def second_tries(steps: list[Step], player: Player, vocabulary: Vocabulary) -> list[Exercise]:
    """The turns with the most to gain, in their order. No two are alike."""
    own = [
        Exercise(step.before, step.findable, vocabulary, step.turn)
        for step in steps
        if step.turn.player is player and step.findable
    ]
    chosen: list[Exercise] = []
    for one in sorted(own, key=_gain, reverse=True):
        if _gain(one) >= _LEAST_GAIN and not any(
            _are_alike(one.answer, had.answer) for had in chosen
        ):
            chosen.append(one)
    return sorted(chosen[:_SECOND_TRIES], key=lambda one: one.answer.number)


def _gain(exercise: Exercise) -> int:
    assert exercise.played
    return exercise.answer.score - exercise.played.score


def _are_alike(one: Turn, other: Turn) -> bool:
    """The same word, the same place, or both with all seven tiles, which is a lot to ask."""
    assert one.placement
    assert other.placement
    is_same_word = one.move.word.upper() == other.move.word.upper()
    is_same_place = not one.placement.new.keys().isdisjoint(other.placement.new)
    return is_same_word or is_same_place or bool(one.breakdown.bonus and other.breakdown.bonus)
