"""The page from which reports are printed and sent."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import slugify

from sirag.language import _
from sirag.web.coach.made_files import forget_if_live
from sirag.web.desk.actions.locking import job_prefix
from sirag.web.desk.models import MOST_ROUNDS, Contest
from sirag.web.desk.print_jobs import ask_for_file
from sirag.web.desk.views import papers
from sirag.web.desk.views.access import desk_page
from sirag.web.desk.views.handing_out import tell_of_mail
from sirag.web.games.refusals import Refused
from sirag.web.games.views.access import number as posted_number
from sirag.web.pages.responses import READ, WRITE
from sirag.web.reports import handing_out
from sirag.web.reports.printing import REPORTS
from sirag.web.reports.readers import readers


@desk_page(READ + WRITE)
def everyone(request: HttpRequest, contest: Contest) -> HttpResponse:
    if request.method == "POST":
        tell_of_mail(request, handing_out.mail_reports(contest))
        return redirect("reports", contest.pk)
    found = readers(contest)
    context = {
        "contest": contest,
        "desk": contest.get_absolute_url(),
        "readers": found,
        "deliveries": handing_out.deliveries_of(contest, found),
        "waiting": sum(not pairing.is_accepted for pairing in contest.pairings),
    }
    return render(request, "reports/reports.html", context)


@desk_page(WRITE, when_archived=True)
def start_printing(request: HttpRequest, contest: Contest) -> HttpResponse:
    kind = request.POST.get("kind", "reports")
    entry = posted_number(request, "entry") if "entry" in request.POST else None
    if kind not in REPORTS or (entry is not None and kind != "reports"):
        raise BadRequest
    if not (wanted := [one for one in readers(contest) if entry in (None, one.entry.pk)]):
        raise Refused(_("A child gets a report once you have accepted one of their games."))
    name = slugify(" ".join((contest.name, _("Reports")))) + (
        ".pdf" if kind == "reports" else ".zip"
    )
    file_name = wanted[0].file_name if entry else name
    token = ask_for_file(contest, kind, entry=entry, file_name=file_name)
    return redirect("printed-reports", contest.pk, token)


@desk_page(READ)
def printed(request: HttpRequest, contest: Contest, token: str) -> HttpResponse:
    forget_if_live(job_prefix(contest) + token)
    return papers.made_file(request, contest, token)


@desk_page(WRITE, when_archived=True)
def tick(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    entry = get_object_or_404(contest.entries, pk=number, is_erased=False)
    results = posted_number(request, "sent") if "sent" in request.POST else None
    if not 0 <= (results or 0) <= MOST_ROUNDS:
        raise BadRequest
    handing_out.tick(entry, results)
    return redirect(f"{reverse('reports', args=[contest.pk])}#player-{number}")
