"""A game as files to keep."""

from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from sirag.notation import Record, write_game_file
from sirag.notation.formats.gcg import write_gcg
from sirag.sheet.drawing import Letterhead, draw_sheet
from sirag.sheet.typesetting import MEDIA_TYPES, Format
from sirag.web import helper
from sirag.web.games.models import StoredGame
from sirag.web.games.state import State
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.responses import download


def file_name(record: Record, suffix: str) -> str:
    return f"{slugify('-'.join(['sirag', *record.names.values()]))}.{suffix}"


def letterhead(stored: StoredGame) -> Letterhead:
    arbiter = stored.arbiter
    contact = (arbiter.name, arbiter.phone, arbiter.shown_email) if arbiter else ()
    last_day = stored.pace.last_day if stored.last_day else None
    return Letterhead(stored.contest_name, " · ".join(filter(None, contact)), last_day=last_day)


def sheet_response(request: HttpRequest, stored: StoredGame, form: Format) -> HttpResponse:
    count_visitor(Limit.SHEETS, request)
    record = State.of(stored).record
    content = helper.call(draw_sheet, record, form, letterhead(stored))
    return download(content, MEDIA_TYPES[form], file_name(record, form))


def game_file_response(record: Record) -> HttpResponse:
    content = write_game_file(record).encode()
    return download(content, "text/plain; charset=utf-8", file_name(record, "txt"))


def gcg_response(record: Record) -> HttpResponse:
    return download(
        write_gcg(record).encode(), "text/plain; charset=utf-8", file_name(record, "gcg")
    )
