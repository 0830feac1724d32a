"""Judging the strings of a prepared round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from sirag.web.desk.actions.locking import job_prefix
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for
from sirag.web.pages.responses import WRITE


@desk_page(WRITE)
def fair_strings(request: HttpRequest, contest: Contest) -> HttpResponse:
    key = f"{job_prefix(contest)}strings"
    Job.objects.filter(key=key, due_at=None).delete()
    facts = {"contest": contest.pk, "word_list": contest.word_list}
    ask_for(key, "fair_strings", redraw="redraw" in request.POST, **facts)
    return redirect(contest.rounds.filter(has_started=False).first() or contest)
