"""Asking for a bulletin, looking at it, and downloading it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify

from sirag.language import _
from sirag.web.bulletin.jobs import KIND, form_of
from sirag.web.coach.made_files import forget_if_live
from sirag.web.desk.actions.locking import job_prefix
from sirag.web.desk.models import Contest
from sirag.web.desk.print_jobs import ask_for_file, current_job
from sirag.web.desk.publishing import numbered_names
from sirag.web.desk.views.access import desk_page, outdated
from sirag.web.pages.responses import READ, WRITE, download

_MEDIA_TYPES = {"zip": "application/zip", "pdf": "application/pdf", "png": "image/png"}


@desk_page(WRITE, when_archived=True)
def start(request: HttpRequest, contest: Contest) -> HttpResponse:
    return redirect("bulletin", contest.pk, ask_for_file(contest, KIND))


@desk_page(READ)
def bulletin(request: HttpRequest, contest: Contest, token: str) -> HttpResponse:
    forget_if_live(job_prefix(contest) + token)
    job = current_job(contest, token)
    if not job or job.kind != KIND:
        sentence = _("This bulletin is out of date. Make a new one from the standings.")
        return outdated(request, contest, _("Bulletin"), sentence)
    form = request.GET.get("download", "")
    if job.result and form in _MEDIA_TYPES:
        name = slugify(f"{contest.name} {_('Bulletin')}")
        return download(form_of(job, form), _MEDIA_TYPES[form], f"{name}.{form}")
    context = {"contest": contest, "desk": contest.get_absolute_url(), "job": job}
    if job.result:
        context |= {"preview": form_of(job, "html").decode(), "numbered": numbered_names(contest)}
    return render(request, "bulletin/desk.html", context)
