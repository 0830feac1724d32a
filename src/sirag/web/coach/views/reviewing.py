"""Looking back at a finished game."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from sirag.language import _
from sirag.rules import Player
from sirag.rules.lead import deciding_turn
from sirag.web.coach import looking_back, reviewing, searches
from sirag.web.coach.asking import ask_about, found_by, job_about
from sirag.web.coach.live import refuse_review_of
from sirag.web.coach.reviewing import Step
from sirag.web.coach.views.exercising import chosen, exercise_page
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import EVERYONE, PLAYERS, is_at_the_desk, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import READ, WRITE
from sirag.web.wordlists import store
from sirag.words.shelf import coachs_source


def _reviewed(seat: Seat) -> tuple[State, list[Step]]:
    """With no steps until the review is done. Every page here starts with this."""
    state = State.of(seat.game)
    if state.game.next or not state.game.turns:
        raise Refused(_("A game is reviewed once it is over."))
    if not is_at_the_desk(seat):
        refuse_review_of(state.game)
    found = found_by(job_about(state, "review"))
    return state, reviewing.steps(state.game, found) if found else []


@seat_page(EVERYONE, READ + WRITE)
def review(request: HttpRequest, seat: Seat) -> HttpResponse:
    state, steps = _reviewed(seat)
    job = job_about(state, "review")
    if request.method == "POST":
        if not job:
            count_visitor(Limit.REVIEWS, request)
        ask_about(state, "review")
        return redirect("review", seat.token)
    if steps and not seat.player:
        return redirect("every-move", seat.token)
    context = page_context(request, seat, state) | {"job": job, "steps": steps}
    if seat.player:
        context |= {
            "praises": looking_back.what_went_well(steps, seat.player, state.vocabulary),
            "second_tries": looking_back.second_tries(steps, seat.player, state.vocabulary),
        }
    return render(request, "coach/review.html", context)


@seat_page(PLAYERS, READ)
def try_again(request: HttpRequest, seat: Seat) -> HttpResponse:
    state, steps = _reviewed(seat)
    tries = looking_back.second_tries(steps, Player(seat.role), state.vocabulary)
    # By its turn, so that a page left open over a correction is never judged as another.
    numbers = [one.answer.number for one in tries]
    if (number := chosen(request, "turn", state.game.turn_number + 1)) not in numbers:
        return redirect("review", seat.token)
    at = numbers.index(number)
    context = {
        "title": _("Try again: %(at)d of %(count)d", at=at + 1, count=len(tries)),
        "back": reverse("review", args=[seat.token]),
        "which": {"turn": number},
        "later": numbers[at + 1 :],
    }
    return exercise_page(request, tries[at], "coach/try_again.html", context)


@seat_page(EVERYONE, READ + WRITE)
def every_move(request: HttpRequest, seat: Seat) -> HttpResponse:
    state, steps = _reviewed(seat)
    if not steps:
        return redirect("review", seat.token)
    at = chosen(request, "turn", len(steps)) or 0
    if request.method == "POST":
        _ask_for_search(request, state, at)
        return redirect(f"{request.path}?turn={at}#step-by-step")
    context = page_context(request, seat, state) | {
        "source": coachs_source(store.word_list(seat.game.word_list)),
        "steps": steps,
        "at": at,
        "deciding": deciding_turn(state.game),
        "bars": reviewing.chart_bars(state.game),
        "ending_with": searches.ending_with,
    }
    return render(request, "coach/moves.html", context | _one_turn(request, seat, state, steps[at]))


def _ask_for_search(request: HttpRequest, state: State, at: int) -> None:
    job = job_about(state, "search", turn=at)
    if job and not job.has_failed:
        return
    if searches.has_room():
        count_visitor(Limit.SEARCHES, request)
        ask_about(state, "search", turn=at)
    else:
        messages.error(request, _("I am searching for others just now. Try again in a minute."))


def _one_turn(request: HttpRequest, seat: Seat, state: State, step: Step) -> dict[str, Any]:
    job = job_about(state, "search", turn=len(step.before.turns))
    search = searches.search_of(step, found) if (found := found_by(job)) else None
    line = search.line if search else []
    if line and not is_at_the_desk(seat):
        refuse_review_of(line[-1])
    shown, ahead = chosen(request, "show", len(step.choices)), chosen(request, "ahead", len(line))
    on_board = step.before.make(step.turn.move) if shown is None else step.choices[shown]
    return {
        "job": job,
        "search": search,
        "shown": shown,
        "ahead": ahead,
        "on_board": on_board if ahead is None else line[ahead],
    }
