"""Two photos that differ, at the desk and on the referee's page."""

from functools import cache

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sirag.notation import Record
from sirag.web.inbox.files.photo_reading import copies_in
from sirag.words.shelf import built_in
from tests.pencil.sheets import NAMES, as_png, blank, filled
from tests.samples import played
from tests.web.games import text_of

GAMES = played(count=6), played(count=5).play("J8", "LED")


@cache
def photos():
    return as_png(filled(GAMES[0])), blank(GAMES[1])


def test_the_inbox_gets_each_sheet_as_written_and_a_reason_for_any_other_photo():
    stored = Record(GAMES[0].rewound(0), NAMES)
    *copies, stranger = copies_in([blank(played("draw")), *photos()], stored, built_in(), print)
    reports = [copy.refereed(stored, built_in()) for copy in copies]
    assert [(one.record.game, one.findings) for one in reports] == [(one, []) for one in GAMES]
    assert (stranger.rows, "alt șir" in stranger.cautions[0]) == ((), True)


@pytest.mark.long
def test_the_referees_page_offers_both_moves(client):
    uploads = [SimpleUploadedFile("f.png", one) for one in photos()]
    page = client.post("/referee/", {"file": uploads})
    assert "Fișele diferă" in text_of(page)
    assert all(f">{move}</button>" in page.text for move in ("J8 BEL 21", "J8 LED 16"))
