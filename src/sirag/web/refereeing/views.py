from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from sirag.language import Unusable, _
from sirag.notation.links import Link
from sirag.referee.comparing import compare
from sirag.sheet import draw_sheet
from sirag.sheet.drawing import Letterhead
from sirag.sheet.link import sheet_link
from sirag.sheet.typesetting import MEDIA_TYPES
from sirag.web import helper
from sirag.web.games.downloads import file_name, game_file_response, gcg_response
from sirag.web.games.refusals import Refused
from sirag.web.games.views.starting import to_links
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.links import pocket_address
from sirag.web.pages.responses import bound, download, form_page
from sirag.web.refereeing.forms import CopyForm, list_named
from sirag.web.refereeing.going_online import go_online, origin_of
from sirag.web.refereeing.mending import MendingTable, posted_draft


@form_page
def referee_page(request: HttpRequest) -> HttpResponse:
    if table := _posted_table(request):
        return _report_page(request, table)
    _count_upload(request)
    form = bound(CopyForm, request)
    if not (report := form.report(_game_chosen(request))):
        return render(request, "refereeing/referee.html", {"form": form})
    return _report_page(request, MendingTable(report, origin_of(report)), form)


@require_POST
def keep(request: HttpRequest) -> HttpResponse:
    """The report page sends its table back, because nothing of it was stored."""
    if not (table := _posted_table(request)):
        raise BadRequest
    record, wanted = table.report.record, request.POST.get("as")
    if table.problem:
        return _report_page(request, table)
    if wanted == "pdf":
        letterhead = Letterhead(link=sheet_link(Link(record), pocket_address()))
        sheet = helper.call(draw_sheet, record, "pdf", letterhead)
        return download(sheet, MEDIA_TYPES["pdf"], file_name(record, "pdf"))
    if wanted != "online":
        return gcg_response(record) if wanted == "gcg" else game_file_response(record)
    try:
        stored, is_new = go_online(request, table.report, table.origin)
    except (Unusable, Refused) as problem:
        messages.error(request, str(problem))
        return _report_page(request, table)
    if not is_new:
        messages.info(request, _("This game is online already, as it was sent the first time."))
    return to_links(request, stored)


@form_page
def compare_page(request: HttpRequest) -> HttpResponse:
    _count_upload(request)
    first, second = (bound(CopyForm, request, prefix=prefix) for prefix in ("first", "second"))
    titles = _("The first copy"), _("The second copy")
    reports = None
    if all([first.is_valid(), second.is_valid()]):
        one, other = first.report(beside=second), second.report(beside=first)
        reports = (one, other) if one and other else None
    context = {
        "copies": list(zip(titles, (first, second), strict=True)),
        "reports": reports,
        "comparison": compare(reports, titles) if reports else None,
    }
    return render(request, "refereeing/compare.html", context)


def _count_upload(request: HttpRequest) -> None:
    if request.method == "POST":
        count_visitor(Limit.UPLOADS, request)


def _game_chosen(request: HttpRequest) -> int | None:
    number = request.POST.get("number", "")
    return int(number) if number.isascii() and number.isdecimal() and len(number) < 5 else None


def _posted_table(request: HttpRequest) -> MendingTable | None:
    if not (posted := posted_draft(request.POST)):
        return None
    count_visitor(Limit.SHEETS, request)
    origin, draft = posted
    return MendingTable.of(draft, list_named(draft.headings.word_list), request.POST, origin)


def _report_page(
    request: HttpRequest, table: MendingTable, form: CopyForm | None = None
) -> HttpResponse:
    return render(request, "refereeing/report.html", {"table": table, "form": form})
