"""Carrying a refereed game on online: once, however often its button is pressed."""

import json
from hashlib import sha256

from django.db import IntegrityError
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from sirag.language import Unusable, _
from sirag.referee.mending import Draft
from sirag.referee.report import Report
from sirag.rules import Player
from sirag.web.games.actions.starting import carry_on
from sirag.web.games.models import Seat, StoredGame
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.fields import NAME_LENGTH


def origin_of(report: Report) -> str:
    """The same for the same upload, since Back may send that again. Mending doesn't change it."""
    draft = Draft.of(report)
    facts = [draft.string.tiles, draft.headings.names, [row.text for row in draft.rows]]
    return sha256(json.dumps(facts).encode()).hexdigest()


def go_online(request: HttpRequest, report: Report, origin: str) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    key = _key(request, origin)
    if stored := StoredGame.objects.filter(pk=key).first():
        return stored, False
    record, words = report.record, report.vocabulary.words
    names = {player: record.name(player)[:NAME_LENGTH] for player in Player}
    if names[Player.A].casefold() == names[Player.B].casefold():
        raise Unusable(_("Give the two players different names."))
    on_paper = request.POST.get("on_paper")
    seats = [Seat(role=one, name=name, on_paper=on_paper == one) for one, name in names.items()]
    count_visitor(Limit.NEW_GAMES, request)
    try:
        return carry_on(record, seats, words.name if words and words.strict else "", key), True
    except IntegrityError:
        return StoredGame.objects.get(pk=key), False


def _key(request: HttpRequest, origin: str) -> str:
    """It takes this browser's secret, so nobody else gets the links by sending the same game."""
    get_token(request)
    secret = request.META["CSRF_COOKIE"]
    return salted_hmac("refereeing.game", secret + origin, algorithm="sha256").hexdigest()[:12]
