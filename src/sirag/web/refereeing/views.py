from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from sirag.language import Unusable, _
from sirag.notation import write_game_file
from sirag.referee.comparing import compare
from sirag.rules import BadString, Player
from sirag.sheet import draw_sheet
from sirag.sheet.typesetting import MEDIA_TYPES
from sirag.text import tidy
from sirag.web.games.actions.starting import carry_on
from sirag.web.games.downloads import file_name, game_file_response, gcg_response
from sirag.web.games.models import Seat
from sirag.web.games.views.home import to_links
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.fields import NAME_LENGTH
from sirag.web.pages.responses import bound, download, form_page
from sirag.web.refereeing.forms import CopyForm, report_on


def _count_upload(request: HttpRequest) -> None:
    if request.method == "POST":
        count_visitor(Limit.UPLOADS, request)


@form_page
def referee_page(request: HttpRequest) -> HttpResponse:
    _count_upload(request)
    form = bound(CopyForm, request)
    if not form.is_valid():
        return render(request, "refereeing/referee.html", {"form": form})
    context = {"report": form.report, "game_file": write_game_file(form.report.record)}
    return render(request, "refereeing/report.html", context)


@require_POST
def keep(request: HttpRequest) -> HttpResponse:
    """The report page sends its game back, because nothing of it was stored."""
    _count_upload(request)
    try:
        report = report_on(request.POST.get("game", "").replace("\r", ""))
    except (Unusable, BadString):
        raise BadRequest from None
    record, wanted = report.record, request.POST.get("as")
    if wanted == "pdf":
        return download(draw_sheet(record), MEDIA_TYPES["pdf"], file_name(record, "pdf"))
    if wanted != "online":
        return gcg_response(record) if wanted == "gcg" else game_file_response(record)
    seats = [
        Seat(
            role=player,
            name=tidy(request.POST.get(player, ""))[:NAME_LENGTH] or player,
            on_paper=request.POST.get("on_paper") == player,
        )
        for player in Player
    ]
    words = report.vocabulary.words
    return to_links(carry_on(record, seats, words.name if words and words.strict else ""))


@form_page
def compare_page(request: HttpRequest) -> HttpResponse:
    _count_upload(request)
    first, second = (bound(CopyForm, request, prefix=prefix) for prefix in ("first", "second"))
    titles = _("The first copy"), _("The second copy")
    both_are_read = all([first.is_valid(), second.is_valid()])
    context = {
        "copies": list(zip(titles, (first, second), strict=True)),
        "comparison": compare((first.report, second.report), titles) if both_are_read else None,
    }
    return render(request, "refereeing/compare.html", context)
