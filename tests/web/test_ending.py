"""A finished game's page, as it is before its scripts run."""

import json
import re
from html import unescape

from django.test import Client

from sirag.web.desk.actions import players
from sirag.web.games.actions import playing
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk
from tests.web.games import Online, text_of


def page_of(game, role):
    return Client().get(game.url(role))


def summary_in(page):
    return json.loads(unescape(re.search(r'data-ending="([^"]*)"', page.text)[1]))


def test_each_seat_reads_its_own_ending_and_can_confirm_it():
    game = Online(moves=len(MESSAGES))
    won, lost, watched = (text_of(page_of(game, role)) for role in ("A", "B", "viewer"))
    assert ["Ai câștigat!" in text for text in (won, lost, watched)] == [True, False, False]
    assert ["Scorul e corect" in text for text in (won, lost, watched)] == [True, True, False]
    assert "Bine jucat!" in lost
    assert summary_in(page_of(game, "B"))["result"]["final"] == {"A": 428, "B": 362}
    playing.confirm(game.a, len(MESSAGES))
    after = text_of(page_of(game, "A"))
    assert ("Scorul e corect" in after, "Bogdan nu a confirmat încă" in after) == (False, True)


def test_a_partner_on_paper_is_confirmed_for_next():
    game = Online(moves=len(MESSAGES), paper="B")
    playing.confirm(game.a, len(MESSAGES))
    assert "Confirmă și Bogdan" in text_of(page_of(game, "A"))


def test_a_win_by_withdrawal_says_so():
    game = Desk(NAMES[:2]).start().game()
    players.withdraw(game.pairing.b)
    page = page_of(game, "A")
    assert "Ai câștigat!" in text_of(page)
    assert "se retrage" in summary_in(page)["why"]
