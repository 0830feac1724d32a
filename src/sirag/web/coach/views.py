import json

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sirag.language import _
from sirag.rules.lead import deciding_turn
from sirag.web.coach import partner, reviewing
from sirag.web.coach.live import free_string, refuse_review_of
from sirag.web.desk.actions.locking import job_prefix
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import EVERYONE, is_at_the_desk, seat_page
from sirag.web.games.views.showing import page_context
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.fields import NAME_LENGTH, LineField, StringField, gettext_lazy
from sirag.web.pages.responses import READ, WRITE, ask, bound, form_page
from sirag.web.wordlists import store
from sirag.words.shelf import coachs_source


class PracticeForm(forms.Form):
    name = LineField(label=gettext_lazy("What is your name?"), max_length=NAME_LENGTH)
    level = forms.TypedChoiceField(
        label=gettext_lazy("How hard?"), coerce=int, choices=lambda: list(partner.levels().items())
    )
    string = StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy("Leave it empty for a fresh one."),
        required=False,
    )


@form_page
def practice(request: HttpRequest) -> HttpResponse:
    form = bound(PracticeForm, request)
    if form.is_valid():
        count_visitor(Limit.NEW_GAMES, request)
        given = form.cleaned_data
        try:
            string = given["string"] or free_string()
            return redirect(partner.start_practice(given["name"], given["level"], string))
        except Refused as refusal:
            form.add_error("string", str(refusal))
    explanation = _("Sirag answers each move at once, and lets you take any move back.")
    return ask(request, _("Practise with Sirag"), _("Start the game"), explanation, form)


@seat_page(EVERYONE, READ + WRITE)
def review(request: HttpRequest, seat: Seat) -> HttpResponse:
    state = State.of(seat.game)
    if state.game.next or not state.game.turns:
        raise Refused(_("A game is reviewed once it is over."))
    if not is_at_the_desk(seat):
        refuse_review_of(state.game, seat.game.string)
    key = f"review-{seat.game_id}-{state.version}"
    job = Job.objects.filter(key=key).first()
    if request.method == "POST":
        if not job:
            count_visitor(Limit.REVIEWS, request)
        ask_for(key, "review", game=seat.game_id)
        return redirect("review", seat.token)
    context = page_context(request, seat, state) | {"job": job}
    if job and job.result:
        steps = reviewing.steps(state.game, json.loads(bytes(job.result)))
        at = _chosen(request, "turn", len(steps)) or 0
        shown = _chosen(request, "show", len(steps[at].choices))
        context |= {
            "source": coachs_source(store.word_list(seat.game.word_list)),
            "steps": steps,
            "at": at,
            "shown": shown,
            "on_board": state.game.rewound(at + 1) if shown is None else steps[at].choices[shown],
            "deciding": deciding_turn(state.game),
            "bars": reviewing.chart_bars(state.game),
        }
    return render(request, "coach/review.html", context)


def _chosen(request: HttpRequest, name: str, count: int) -> int | None:
    return {str(index): index for index in range(count)}.get(request.GET.get(name, ""))


@desk_page(WRITE)
def fair_strings(request: HttpRequest, contest: Contest) -> HttpResponse:
    key = f"{job_prefix(contest)}strings"
    Job.objects.filter(key=key, due_at=None).delete()
    facts = {"contest": contest.pk, "word_list": contest.word_list}
    ask_for(key, "fair_strings", redraw="redraw" in request.POST, **facts)
    return redirect(contest.rounds.filter(has_started=False).first() or contest)
