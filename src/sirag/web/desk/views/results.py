"""A game's result: the photo beside its moves, and accepting it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sirag.files import MEGABYTE
from sirag.language import Unusable, _
from sirag.notation import write_game_file
from sirag.notation.transcript import read_transcript
from sirag.referee.checking import referee
from sirag.referee.report import Report
from sirag.web.desk.actions import results, sheets
from sirag.web.desk.forms import ScoresForm
from sirag.web.desk.models import Contest, Pairing
from sirag.web.desk.views.access import desk_page, show
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import number as posted_number
from sirag.web.pages.responses import READ, WRITE
from sirag.web.wordlists.store import word_list


def _game_of(contest: Contest, number: int) -> tuple[Pairing, State]:
    pairing = get_object_or_404(contest.pairings.exclude(game=None), pk=number)
    assert pairing.game
    return pairing, State.of(pairing.game)


def _refereed(state: State, moves: str) -> Report:
    """Names, rulings and admitted words come from the stored game, after the lines typed."""
    lines = write_game_file(state.record).splitlines()[1:]
    kept = [line for line in lines if not line.startswith(("Tur ", "Confirmat"))]
    typed = moves[:MEGABYTE].replace("\r", "")
    transcript = read_transcript("\n".join([typed, *kept]), state.game.string)
    return referee(transcript, word_list(state.stored.word_list))


@desk_page(READ + WRITE, when_archived=True)
def result(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    pairing, state = _game_of(contest, number)
    moves = request.POST.get("moves", "\n".join(map(str, state.game.turns)))
    posted = request.POST if "scores" in request.POST else None
    form = ScoresForm(posted, names=list(state.stored.names.values()), scores=state.sheets.scores)
    context: dict[str, Any] = {"pairing": pairing, "state": state, "moves": moves, "report": None}
    try:
        context["report"] = report = _refereed(state, moves)
        if "live" in request.POST:
            return show(request, contest, "refereed", **context)
        if _accepted(request, pairing, report, form):
            messages.success(request, _("Saved."))
            return redirect(contest)
    except (Refused, Unusable) as problem:
        messages.error(request, str(problem))
    return show(
        request, contest, "result", form=form, photos=pairing.photos.defer("jpeg"), **context
    )


def _accepted(request: HttpRequest, pairing: Pairing, report: Report, form: ScoresForm) -> bool:
    if "accept" in request.POST:
        results.accept(pairing, posted_number(request, "version"))
    elif "send_back" in request.POST:
        sheets.send_back(pairing)
    elif "enter" in request.POST:
        if report.stopped:
            raise Refused(_("Mend the move at which the game stops first."))
        results.accept_moves(pairing, report.record, posted_number(request, "version"))
    elif form.is_valid():
        results.accept_scores(pairing, form.scores, posted_number(request, "version"))
    else:
        return False
    return True
