"""A game as files to keep."""

from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from sirag.notation import Record, write_game_file
from sirag.notation.formats.gcg import write_gcg
from sirag.notation.links import Contest, Link
from sirag.sheet.drawing import Letterhead, draw_sheet
from sirag.sheet.link import sheet_link
from sirag.sheet.typesetting import MEDIA_TYPES, Format
from sirag.web import helper
from sirag.web.games.models import StoredGame
from sirag.web.games.state import State
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.links import pocket_address
from sirag.web.pages.responses import download


def file_name(record: Record, suffix: str) -> str:
    return f"{slugify('-'.join(['sirag', *record.names.values()]))}.{suffix}"


def as_link(state: State) -> Link:
    """The game and its terms, for either player."""
    stored, pace = state.stored, state.stored.pace
    contest = Contest(stored.round_number, stored.may_look_up, stored.shares_string)
    return Link(
        state.record,
        first_day=stored.first_day,
        moved_on=pace.waiting_since if state.game.turns else None,
        last_day=pace.last_day,
        contest=contest if stored.panel_id else None,
    )


def letterhead(state: State) -> Letterhead:
    stored, arbiter = state.stored, state.stored.arbiter
    contact = (arbiter.name, arbiter.phone, arbiter.shown_email) if arbiter else ()
    return Letterhead(
        stored.contest_name,
        " · ".join(filter(None, contact)),
        last_day=stored.pace.last_day if stored.last_day else None,
        link=sheet_link(as_link(state), pocket_address()),
    )


def sheet_response(request: HttpRequest, stored: StoredGame, form: Format) -> HttpResponse:
    count_visitor(Limit.SHEETS, request)
    state = State.of(stored)
    content = helper.call(draw_sheet, state.record, form, letterhead(state))
    return download(content, MEDIA_TYPES[form], file_name(state.record, form))


def game_file_response(record: Record) -> HttpResponse:
    content = write_game_file(record).encode()
    return download(content, "text/plain; charset=utf-8", file_name(record, "txt"))


def gcg_response(record: Record) -> HttpResponse:
    return download(
        write_gcg(record).encode(), "text/plain; charset=utf-8", file_name(record, "gcg")
    )
