"""A game's result: the photo beside its moves, and accepting it."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sirag.language import Unusable, _
from sirag.referee import Kind, Report
from sirag.referee.mending import Draft
from sirag.web.desk.actions import results, sheets
from sirag.web.desk.forms import ScoresForm
from sirag.web.desk.models import Contest, Pairing
from sirag.web.desk.views.access import desk_page, show
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import number as posted_number
from sirag.web.pages.responses import READ, WRITE
from sirag.web.refereeing.mending import MendingTable, posted_draft
from sirag.web.wordlists.store import word_list


def _game_of(contest: Contest, number: int) -> tuple[Pairing, State]:
    pairing = get_object_or_404(contest.pairings.exclude(game=None), pk=number)
    assert pairing.game
    return pairing, State.of(pairing.game)


def _table(request: HttpRequest, state: State) -> MendingTable:
    """Names, rulings and admitted words always come from the stored game."""
    record, origin = state.record, state.stored.pk
    draft = Draft.of_record(record)
    if posted := posted_draft(request.POST):
        if posted[0] != origin:
            raise BadRequest
        draft = posted[1].under(record)
    elif "moves" in request.POST:
        # Posted without a table, they are all of the game's moves.
        draft = replace(draft, rows=())
    edits = request.POST if posted or "moves" in request.POST else None
    return MendingTable.of(draft, word_list(state.stored.word_list), edits, origin)


@desk_page(READ + WRITE, when_archived=True)
def result(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    pairing, state = _game_of(contest, number)
    posted = request.POST if "scores" in request.POST else None
    form = ScoresForm(posted, names=list(state.stored.names.values()), scores=state.sheets.scores)
    table = _table(request, state)
    try:
        if not table.problem and _accepted(request, pairing, table.report, form):
            messages.success(request, _("Saved."))
            return redirect(contest)
    except (Refused, Unusable) as problem:
        messages.error(request, str(problem))
    context = {"pairing": pairing, "state": state, "table": table, "form": form}
    return show(request, contest, "result", photos=pairing.photos.defer("jpeg"), **context)


def _accepted(request: HttpRequest, pairing: Pairing, report: Report, form: ScoresForm) -> bool:
    if "accept" in request.POST:
        results.accept(pairing, posted_number(request, "version"))
    elif "send_back" in request.POST:
        sheets.send_back(pairing)
    elif "enter" in request.POST:
        if report.stopped:
            raise Refused(_("Mend the move at which the game stops first."))
        if any(finding.kind is Kind.UNSURE for finding in report.findings):
            raise Refused(_("First choose a reading where I am not sure."))
        results.accept_moves(pairing, report.record, posted_number(request, "version"))
    elif form.is_valid():
        results.accept_scores(pairing, form.scores, posted_number(request, "version"))
    else:
        return False
    return True
