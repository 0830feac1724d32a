"""A game's result: the photo beside its moves, and accepting it."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.language import Unusable, _
from sirag.notation import Record
from sirag.referee import Kind, Report
from sirag.referee.mending import Draft
from sirag.web.desk.actions import results, sheets
from sirag.web.desk.dossiers import Dossier, dossier_of
from sirag.web.desk.models import Contest, Pairing, Piece, Reading
from sirag.web.desk.views.access import desk_page
from sirag.web.games.models import Role
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import number as posted_number
from sirag.web.inbox import colours, overview
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.forms import ScoresForm
from sirag.web.inbox.versions import versions_of
from sirag.web.inbox.views.piles import show
from sirag.web.pages.responses import READ, WRITE, ask
from sirag.web.refereeing.mending import MendingTable, posted_draft
from sirag.web.wordlists.store import word_list


@desk_page(READ + WRITE)
def result(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    pairing = get_object_or_404(contest.pairings.exclude(game=None), pk=number)
    assert pairing.game
    state = State.of(pairing.game)
    if state.call and request.method == "GET" and "result" not in request.GET:
        return redirect(state.stored.seat[Role.ARBITER])
    dossier = dossier_of(pairing)
    posted = request.POST if "scores" in request.POST else None
    form = ScoresForm(posted, names=list(state.stored.names.values()), scores=state.sheets.scores)
    copy = _copy_to_mend(state, dossier)
    chosen = _chosen(request, copy)
    record = state.unended_record if dossier.news else state.record
    table = _table(request, state, record, [copy, *copy.rivals][chosen])
    # What came in after the page was opened has not been seen.
    is_shown = request.POST.get("revision") in (None, str(dossier.revision))
    news = dossier.news if is_shown else None
    asks_colours = bool(dossier.news) and colours.are_in_question(pairing)
    try:
        if "first" in request.POST:
            return _settle_colours(request, contest, pairing, posted_number(request, "first"))
        _require_known_colours(request, pairing, asks_colours)
        if not table.problem and _acted(request, pairing, table.report, form, news):
            messages.success(request, _("Saved: %(game)s.", game=pairing))
            return _onwards(contest, pairing) if news else redirect(contest)
    except (Refused, Unusable) as problem:
        messages.error(request, str(problem))
    context = {
        "pairing": pairing,
        "state": state,
        "table": table,
        "form": form,
        "photos": pairing.photos.defer("jpeg"),
        "pieces": Piece.objects.filter(folder__pairing=pairing).defer("jpeg", "copy"),
        "dossier": dossier,
        "news": news,
        "is_new": table.report.record.game != record.game,
        "asks_colours": asks_colours,
        "versions": versions_of(copy, record),
        "chosen": chosen,
    }
    return show(request, contest, "result", **context)


@desk_page(READ + WRITE)
def swap_colours(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    """The address names who moved first, so that a second press does not swap them back."""
    pairing = get_object_or_404(contest.pairings.exclude(game=None), pk=number)
    entries = {str(entry.pk): entry for entry in pairing.entries.values()}
    back = reverse("result", args=[contest.pk, number])
    if not (first := entries.get(request.GET.get("first", ""))):
        return redirect(back)
    if request.method == "POST":
        return _settle_colours(request, contest, pairing, first.pk)
    explanation = _(
        "Red's moves and their points go to %(red)s, and blue's to %(blue)s. "
        "Your rulings stay with the same child.",
        red=first,
        blue=pairing.partner_of(first),
    )
    warning = _("The result is accepted already, so the standings may change.")
    title, lines = _("Did %(name)s move first?", name=first), [warning] * pairing.is_accepted
    return ask(request, title, _("Swap the colours"), explanation, back=back, consequences=lines)


def _settle_colours(
    request: HttpRequest, contest: Contest, pairing: Pairing, first: int
) -> HttpResponse:
    colours.settle(contest, pairing.pk, first)
    messages.success(request, _("Saved: %(game)s.", game=contest.pairings.get(pk=pairing.pk)))
    return redirect("inbox", contest.pk)


def _require_known_colours(request: HttpRequest, pairing: Pairing, asks_colours: bool) -> None:
    # Scores are posted by colour, and this page may be from before the colours were swapped.
    if request.POST.get("red") not in (None, str(pairing.a_id)):
        raise Refused(_("The game has changed meanwhile. Look at it again."))
    if asks_colours and request.POST.keys() & {"accept", "enter", "seen"}:
        raise Refused(_("First say who made the first move."))


def _copy_to_mend(state: State, dossier: Dossier) -> Copy:
    reading = dossier.reading
    if reading and reading.copy and (dossier.news or not state.game.turns):
        return Copy.from_json(reading.copy)
    return Copy()


def _chosen(request: HttpRequest, copy: Copy) -> int:
    """Which of the copies that differ she starts from: 0, or the number of a rival."""
    asked = request.POST.get("copy") or request.GET.get("copy")
    return next((at for at in range(len(copy.rivals) + 1) if str(at) == asked), 0)


def _table(request: HttpRequest, state: State, record: Record, copy: Copy) -> MendingTable:
    """Names and rulings always come from the stored game."""
    origin = state.stored.pk
    draft = copy.draft(record)
    if posted := posted_draft(request.POST):
        if posted[0] != origin:
            raise BadRequest
        draft = replace(posted[1], headings=draft.headings)
    elif not copy.rows:
        draft = replace(Draft.of_record(record), notes=draft.notes)
    edits = request.POST if posted else None
    return MendingTable.of(draft, word_list(state.stored.word_list), edits, origin)


def _acted(
    request: HttpRequest, pairing: Pairing, report: Report, form: ScoresForm, news: Reading | None
) -> bool:
    if "accept" in request.POST:
        results.accept(pairing, posted_number(request, "version"))
    elif "forfeit" in request.POST:
        results.end_abandoned(pairing)
    elif "send_back" in request.POST:
        sheets.send_back(pairing)
    elif "enter" in request.POST:
        if report.stopped:
            raise Refused(_("Mend the move at which the game stops first."))
        if any(finding.kind is Kind.UNSURE for finding in report.findings):
            raise Refused(_("First choose a reading where I am not sure."))
        results.accept_moves(pairing, report.record, posted_number(request, "version"), news)
    elif form.is_valid():
        results.accept_scores(pairing, form.scores, posted_number(request, "version"))
    elif "seen" not in request.POST:
        return False
    if news:
        results.mark_seen(pairing, news)
    return True


def _onwards(contest: Contest, pairing: Pairing) -> HttpResponse:
    """To the next game that needs a look, so that those left for later don't come up again."""
    doubtful = [case.pairing for case in overview.piles(contest)[overview.Pile.DOUBTFUL]]
    later = (one for one in doubtful if (one.round_id, one.pk) > (pairing.round_id, pairing.pk))
    if following := next(later, None):
        return redirect("result", contest.pk, following.pk)
    return redirect("inbox", contest.pk)
