"""Pairing a round, looking it over, and starting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sirag.language import Unusable, _
from sirag.web.desk.actions import preparing, rounds, strings
from sirag.web.desk.forms import RoundForm, StringForm
from sirag.web.desk.models import Contest, Entry
from sirag.web.desk.planning import left_out_of, own_last_day, plan_of
from sirag.web.desk.views.access import desk_page, show
from sirag.web.games.views.access import number as posted_number
from sirag.web.pages.fields import shown_on
from sirag.web.pages.responses import READ, WRITE, ask, bound

_MOST_PAIRS_BY_HAND = 100


@desk_page(READ + WRITE)
def all_rounds(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(RoundForm, request, contest=contest)
    if form.is_valid():
        given = form.cleaned_data
        count = (
            given["again"] or 1 if given["method"] is preparing.Method.RETURN else given["count"]
        )
        with shown_on(form):
            made = preparing.prepare(contest, given["method"], form.strings, count, given["group"])
            return redirect(made[0])
    context = {
        "rounds": list(contest.rounds.all()),
        "plan": plan_of(contest),
        "waiting": sum(not pairing.is_accepted for pairing in contest.pairings),
    }
    return show(request, contest, "rounds", form=form, **context)


@desk_page(WRITE)
def by_the_plan(request: HttpRequest, contest: Contest) -> HttpResponse:
    return pair_by_the_plan(request, contest)


def pair_by_the_plan(request: HttpRequest, contest: Contest) -> HttpResponse:
    try:
        return redirect(preparing.prepare_by_the_plan(contest)[0])
    except Unusable as problem:
        messages.error(request, str(problem))
        return redirect("players" if contest.is_being_set_up else "rounds", contest.pk)


@desk_page(READ + WRITE)
def by_hand(request: HttpRequest, contest: Contest) -> HttpResponse:
    names = {str(entry): entry for entry in contest.roster if not entry.has_withdrawn}
    typed = list(zip(request.POST.getlist("a"), request.POST.getlist("b"), strict=False))
    if request.method == "POST":
        try:
            chosen = _chosen(typed, names)
            return redirect(
                preparing.prepare_by_hand(contest, chosen, "returns" in request.POST)[0]
            )
        except Unusable as problem:
            messages.error(request, str(problem))
    blank = [("", "")] * min(_MOST_PAIRS_BY_HAND, (len(names) + 1) // 2)
    return show(request, contest, "by_hand", names=names, typed=typed or blank)


def _chosen(
    typed: list[tuple[str, str]], names: dict[str, Entry]
) -> list[tuple[Entry, Entry | None]]:
    chosen: list[tuple[Entry, Entry | None]] = []
    for row in typed:
        given = [name.strip() for name in row if name.strip()]
        if unknown := [name for name in given if name not in names]:
            raise Unusable(_("Choose “%(name)s” from the list of players.", name=unknown[0]))
        if given:
            chosen.append((names[given[0]], names[given[1]] if len(given) > 1 else None))
    if not chosen:
        raise Unusable(_("At least two players are needed."))
    return chosen


@desk_page(READ)
def one_round(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    shown = get_object_or_404(contest.rounds, number=number)
    pairings = list(shown.pairings.select_related("a", "b", "game"))
    for one in pairings:
        one.a.contest = contest
    if shown.has_started:
        return show(request, contest, "round", round=shown, pairings=pairings)
    games = list(contest.prepared_games.select_related("round", "a", "b"))
    context = {
        "prepared": list(contest.rounds.filter(has_started=False)),
        "games": games,
        "flawed": [one for one in games if one.fairness and one.fairness["flaw"]],
        "job": strings.judging(contest),
        "plan": plan_of(contest),
        "last_day": own_last_day(shown) or contest.last_day,
        "left_out": left_out_of(shown),
    }
    return show(request, contest, "prepared", round=shown, pairings=pairings, **context)


@desk_page(WRITE)
def fair_strings(request: HttpRequest, contest: Contest) -> HttpResponse:
    if "again" in request.POST:
        strings.ask_for_judging(contest)
    else:
        strings.judge_again(contest, may_replace="redraw" in request.POST)
    return redirect(contest.rounds.filter(has_started=False).first() or contest)


@desk_page(WRITE)
def start(request: HttpRequest, contest: Contest) -> HttpResponse:
    seen = posted_number(request, "seen")
    if "discard" in request.POST:
        rounds.discard_prepared(contest, seen)
        return redirect("rounds", contest.pk)
    rounds.start_prepared(contest, seen)
    messages.success(request, _("The games have started. Now hand them out."))
    return redirect("handing-out", contest.pk)


@desk_page(READ + WRITE)
def cancel(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    last = get_object_or_404(contest.rounds, number=number, number__gte=contest.rounds.count())
    if request.method == "POST":
        rounds.cancel(contest, number)
        return redirect("rounds", contest.pk)
    explanation = _("Its games are deleted, and the sheets already printed no longer count.")
    return ask(request, f"{last}", _("Cancel the round"), explanation, back=last.get_absolute_url())


@desk_page(READ + WRITE)
def string(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    found = get_object_or_404(contest.prepared_games, pk=number)
    form = bound(StringForm, request, initial={"string": found.string})
    if form.is_valid():
        with shown_on(form):
            strings.set_string(found, form.cleaned_data["string"])
            return redirect(found.round)
    return ask(request, str(found), _("Save"), form=form, back=found.round.get_absolute_url())
