"""What a child's report says; `templates/report.typ` says how it looks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sirag.language import _, points
from sirag.rules import Game, Turn
from sirag.rules.position import SIZE, SQUARES
from sirag.rules.scoring import PREMIUMS
from sirag.sheet.papers import in_parts, zip_of
from sirag.sheet.typesetting import qr_code, typeset

_REPORTS_AT_ONCE = 5
_MOST_GAMES_LISTED = 12


class Result(NamedTuple):
    round: str
    partner: str
    scores: str
    outcome: str


class Highlight(NamedTuple):
    after: Game
    """Her move is its last."""
    round: str
    praise: str


class Exercise(NamedTuple):
    before: Game
    played: Turn
    answer: Turn
    round: str


class Report(NamedTuple):
    name: str
    contest: str
    organiser: str
    signature: str
    greeting: str
    figures: list[tuple[str, str]]
    """Each with its label."""
    results: list[Result]
    highlights: list[Highlight]
    exercises: list[Exercise]
    note: str
    """Why some of her games give no boards."""
    link: str
    """It opens the exercises. Empty where no address is known."""


def draw_reports(reports: Sequence[Report], logo: bytes) -> bytes:
    data = {
        "labels": _labels(),
        "premiums": [PREMIUMS[square] for square in SQUARES],
        "reports": list(map(_report, reports)),
    }
    return typeset("report", data, logo=logo)


def report_pack(reports: Sequence[Report], logo: bytes, progress: Callable[[float], None]) -> bytes:
    return in_parts(reports, _REPORTS_AT_ONCE, partial(draw_reports, logo=logo), progress)


def zip_of_reports(
    files: Sequence[tuple[str, Report]], logo: bytes, progress: Callable[[float], None]
) -> bytes:
    return zip_of(files, lambda report: draw_reports([report], logo), progress)


def _report(report: Report) -> dict[str, Any]:
    results = report.results[-_MOST_GAMES_LISTED:]
    return report._asdict() | {
        "results": results,
        "results_title": _("Your games") if results == report.results else _("Your last games"),
        "highlights": list(map(_highlight, report.highlights)),
        "exercises": list(map(_exercise, report.exercises)),
        "qr": report.link and qr_code(report.link),
    }


def _highlight(highlight: Highlight) -> dict[str, Any]:
    turn = highlight.after.turns[-1]
    squares = turn.position.squares(len(turn.move.word)) if turn.position else ()
    return {
        "board": list(highlight.after.board.squares),
        "lit": [SIZE * row + column for row, column in squares],
        "title": f"{turn.move.word.upper()} · {points(turn.score)}",
        "where": _where(highlight.round, turn),
        "praise": highlight.praise,
    }


def _exercise(exercise: Exercise) -> dict[str, Any]:
    before, played, answer = exercise.before, exercise.played, exercise.answer
    values, goal = before.string.tile_set.values, points(answer.score)
    task = _("You passed here. Can you make %(goal)s?", goal=goal)
    if played.position:
        task = _(
            "You made %(had)s here. Can you make %(goal)s?", had=points(played.score), goal=goal
        )
    return {
        "board": list(before.board.squares),
        "rack": [(tile, values[tile]) for tile in sorted(before.racks[played.player])],
        "where": _where(exercise.round, played),
        "task": task,
        "answer": f"{answer.position} {answer.move.word.upper()}, {goal}",
    }


def _where(in_round: str, turn: Turn) -> str:
    return _("%(round)s, turn %(number)d", round=in_round, number=turn.number)


def _labels() -> dict[str, str]:
    return {
        "title": _("Your report"),
        "highlights": _("Your best moves"),
        "exercises": _("Try again"),
        "answers": _("Answers"),
        "directions": _("H4 runs across, 4H runs down"),
        "legend": _("Red squares multiply the word, and blue ones the letter."),
        "other_answers": _("Any word that scores as much is right too."),
        "scan": _("Scan or tap the code, and try them on a phone, with hints."),
    }
