"""The page of an exercise, and the puzzle of the day."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from sirag.contest.pace import ONE_DAY, day_of
from sirag.language import _
from sirag.rules import Game
from sirag.web.coach.exercises import Exercise
from sirag.web.coach.hints import Hint, hints_to
from sirag.web.coach.puzzle import puzzle_of
from sirag.web.games.views.access import message
from sirag.web.pages.board import Cell, board_rows
from sirag.web.pages.responses import say, wants_json


@require_safe
def puzzle(request: HttpRequest) -> HttpResponse:
    today = day_of(timezone.now())
    # A page opened before midnight names its day, and can still be finished.
    day = {str(one): one for one in (today, today - ONE_DAY)}.get(
        request.GET.get("day", str(today))
    )
    if not day:
        return redirect("puzzle")
    found, context = puzzle_of(day), {"title": _("Puzzle of the day"), "back": "/"}
    if isinstance(found, Exercise):
        return exercise_page(request, found, "coach/puzzle.html", context | {"which": {"day": day}})
    if found:
        return render(request, "coach/waiting.html", context | {"job": found})
    return say(request, context["title"], _("There is no puzzle today."))


def exercise_page(
    request: HttpRequest, exercise: Exercise, template: str, context: Mapping[str, Any]
) -> HttpResponse:
    """A try is a GET, because nothing is kept of it. `which` in `context` names the exercise."""
    reply = exercise.reply_to(message(request)) if message(request) else None
    if reply and wants_json(request):
        return JsonResponse({"line": reply.line, "isSolved": bool(reply.solution)})
    hints = hints_to(exercise.answer)
    own = {"exercise": exercise, "reply": reply, "all_hints": list(map(asdict, hints))}
    return render(
        request, template, {**context, **own, **guided_board(request, exercise.game, hints)}
    )


def guided_board(request: HttpRequest, game: Game, hints: list[Hint]) -> dict[str, Any]:
    """For a page without scripts, which asks for each hint by its number."""
    number = chosen(request, "hint", len(hints) + 1) or 0
    hint = hints[number - 1] if number else Hint("")
    laid, value = dict(hint.letters), game.string.tile_set.value
    rows = board_rows(game)
    for row, (_name, cells) in enumerate(rows):
        for column, cell in enumerate(cells):
            square = row * len(cells) + column
            if letter := laid.get(square):
                cells[column] = Cell("tile tried", letter.upper(), value(letter))
            elif square in hint.squares:
                cells[column] = Cell(f"{cell.classes} pointed")
    return {"game": game, "rows": rows, "hint": hint, "hints_given": number, "hints": len(hints)}


def chosen(request: HttpRequest, name: str, count: int) -> int | None:
    """The number below `count` that the address gives under this name."""
    return {str(index): index for index in range(count)}.get(request.GET.get(name, ""))
