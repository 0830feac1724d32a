"""What a child's personal link opens: her games in the contest, and what else she must know."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.desk.models import Entry
from sirag.web.games import cookies, push_switch, snapshots
from sirag.web.games.views.json_door import answer
from sirag.web.pages import browser_files


class Note(NamedTuple):
    sentence: str
    address: str = ""


@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    _entry(token)
    return browser_files.app_page(request)


@require_safe
def games(request: HttpRequest, token: str) -> HttpResponse:
    entry = _entry(token)
    seats = list(entry.seats.select_related("game"))
    response = answer(
        title=_("Hello, %(name)s!", name=entry.given),
        notes=[note._asdict() for note in _notes(entry)],
        snapshots=snapshots.of_seats(request, seats),
    )
    cookies.remember(request, response, *seats)
    for seat in seats:
        push_switch.carry_over(request, seat)
    return response


def _entry(token: str) -> Entry:
    return get_object_or_404(Entry, token=token, is_erased=False)


def _notes(entry: Entry) -> Iterator[Note]:
    contest, pairings = entry.contest, list(entry.pairings)
    yield Note(
        _(
            "These are your games in “%(contest)s”. Keep this link, and don't pass it on.",
            contest=contest.name,
        )
    )
    if entry.has_withdrawn:
        yield Note(
            _(
                "You are no longer in this contest, and your unfinished games went to your "
                "partners. If that is a mistake, tell the arbiter."
            )
        )
    if not pairings:
        yield Note(_("No game has started yet."))
    for pairing in pairings:
        partner, number = pairing.partner_of(entry), pairing.round.number
        if not partner:
            yield Note(_("You have a bye in round %(number)d. It counts as a win.", number=number))
        elif partner.shown_contact and not pairing.is_accepted:
            yield Note(f"{partner}: {partner.shown_contact}")
    arbiter = (contest.arbiter_name, contest.arbiter_phone, contest.arbiter_email)
    yield Note(f"{_('Arbiter')}: {' · '.join(filter(None, arbiter))}")
    if contest.is_public:
        yield Note(_("Standings"), reverse("public-standings", args=[contest.public_token]))
