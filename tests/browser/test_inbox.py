"""The inbox while the worker is busy, which the test plays by writing the rows."""

import pytest
from playwright.sync_api import expect

from sirag.notation import write_game_file
from sirag.web.desk.models import Upload
from sirag.web.inbox import uploads
from tests.browser.audit import audit
from tests.browser.hands import press, sees, sign_in
from tests.web.piles import Inbox, record_of


@pytest.mark.long
def test_she_cancels_one_file_and_accepts_a_game_while_others_wait(phone, picture):
    inbox = Inbox()
    inbox.drop(text=write_game_file(record_of(inbox.pairings[0])))
    scan = "Scanare_toate_fisele_din_tabara_de_vara_2026.pdf"
    for name in (scan, *(f"IMG_{at}.jpg" for at in range(4107, 4114))):
        uploads.take_in(inbox.contest, name, 1, [b"x"])
    page = phone()
    sign_in(page, inbox.account)
    page.goto(inbox.url + "inbox/")
    cancel = page.get_by_role("button", name="Renunță").first
    cancel.focus()
    Upload.objects.filter(name=scan).update(total=120, done=37)
    sees(page, "citite: 37 din 120")
    expect(cancel).to_be_focused()
    picture(page, "inbox-reading", whole=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size({"width": 1100, "height": 800})
    picture(page, "inbox-reading-wide", whole=True)
    assert audit(page) == []
    cancel.click()
    sees(page, f"Ați renunțat la „{scan}”.")
    press(page, "Acceptă")
    sees(page, "Am acceptat 1 rezultat.")
    assert (inbox.game().pairing.is_accepted, Upload.objects.count()) == (True, 7)
