"""Standings, and everything that is printed or downloaded."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.desk.carrying_over import roster_table
from sirag.web.desk.dossiers import Situation, dossiers, unfiled_games
from sirag.web.desk.handing_out import is_first_time
from sirag.web.desk.models import Contest, Entry
from sirag.web.desk.planning import has_rounds_left
from sirag.web.desk.print_jobs import ask_for_file, current_job
from sirag.web.desk.printing import PRINTS
from sirag.web.desk.tables import as_xlsx, how_places_are_given, tables
from sirag.web.desk.views.access import desk_page, outdated, show
from sirag.web.games.views.access import number
from sirag.web.links import absolute
from sirag.web.pages.responses import READ, WRITE, download

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@desk_page(READ)
def standings(request: HttpRequest, contest: Contest) -> HttpResponse:
    unsettled = [one for one in dossiers(contest) if one.situation is not Situation.ACCEPTED]
    found = tables(contest)
    context = {
        "tables": found[::2],
        "cross_tables": found[1::2],
        "note": how_places_are_given(contest),
        "waiting": sum(not one.pairing.is_accepted for one in unsettled),
        "questioned": [one.pairing for one in unsettled if one.pairing.is_accepted and one.doubts],
        "has_rounds_left": has_rounds_left(contest),
        "has_unnamed": contest.is_from_sheets and unfiled_games(contest).exists(),
        "ageless": _ageless(contest) if contest.is_from_sheets and contest.age_limits else [],
    }
    return show(request, contest, "standings", **context)


def _ageless(contest: Contest) -> list[Entry]:
    """A name that was typed beside a sheet comes with no age, and so may be in the wrong group."""
    typed = contest.entries.filter(came_with_a_game=True, is_erased=False)
    return list(typed.filter(born=None, chosen_group=None))


@desk_page(READ)
def spreadsheet(request: HttpRequest, contest: Contest) -> HttpResponse:
    return download(as_xlsx(tables(contest)), _XLSX, f"{slugify(contest.name) or 'sirag'}.xlsx")


@desk_page(READ)
def roster_spreadsheet(request: HttpRequest, contest: Contest) -> HttpResponse:
    name = slugify(f"{contest.name} {_('Players')}")
    return download(as_xlsx([roster_table(contest)]), _XLSX, f"{name}.xlsx")


@require_safe
def public_standings(request: HttpRequest, token: str) -> HttpResponse:
    contest = get_object_or_404(Contest, public_token=token, is_public=True)
    context = {
        "title": contest.name,
        "tables": tables(contest, for_public=True),
        "note": how_places_are_given(contest),
    }
    return render(request, "desk/public.html", context)


@desk_page(WRITE, when_archived=True)
def start_printing(request: HttpRequest, contest: Contest) -> HttpResponse:
    kind = request.POST.get("kind", "")
    if kind not in PRINTS:
        raise BadRequest
    facts = {"round": number(request, "round")} if "round" in request.POST else {}
    token = ask_for_file(contest, kind, address=absolute("", request), **facts)
    return redirect("printed", contest.pk, token)


@desk_page(READ)
def printed(request: HttpRequest, contest: Contest, token: str) -> HttpResponse:
    return made_file(request, contest, token)


def made_file(request: HttpRequest, contest: Contest, token: str) -> HttpResponse:
    job = current_job(contest, token)
    if not job:
        sentence = _("This file is out of date. Go back and ask for it again.")
        return outdated(request, contest, _("To print"), sentence)
    form = "zip" if job.kind in ("own_sheets", "own_reports") else "pdf"
    if "download" in request.GET and job.result:
        titles = {"slips": _("Slips"), "standings": _("Standings"), "diplomas": _("Diplomas")}
        title = titles.get(job.kind) or _("Sheets")
        name = job.facts.get("file_name") or f"{slugify(f'{contest.name} {title}')}.{form}"
        return download(job.whole_result(), f"application/{form}", name)
    context = {"job": job, "is_zip": form == "zip", "is_first_time": is_first_time(contest)}
    return show(request, contest, "printed", **context)
