"""Links that cross, on two real pages. tests/scripts has the cases one by one."""

import pytest
from playwright.sync_api import expect

from sirag.notation.links import read_link
from sirag.rules import Player
from tests.browser.hands import from_menu, sees, tap, type_move
from tests.browser.places import pocket  # noqa: F401
from tests.samples import played

pytestmark = pytest.mark.long


def link_to_send(page):
    return page.locator(".panel .address").text_content()


def test_a_request_crosses_a_move_and_a_cleared_phone_plays_on(pocket, device):  # noqa: F811
    ana, bogdan = device(), device()
    pocket.sit(ana, 2)
    pocket.sit(bogdan, 2, me=Player.B)
    type_move(ana, "9F UMAN")
    from_menu(bogdan, "Corectează o depunere", "G5 TIV", "Doar retrage-o", "Întreabă")
    move, request = link_to_send(ana), link_to_send(bogdan)
    bogdan.goto(move)
    expect(bogdan.locator(".scores .total").first).to_have_text(str(played(count=3).totals["A"]))
    ana.goto(request)
    tap(ana, "Nu sunt de acord")

    cleared = device()
    cleared.goto(link_to_send(ana))
    tap(cleared, "Sunt Bogdan")
    sees(cleared, "E rândul tău, Bogdan!")
    assert read_link(cleared.url).record.game == played(count=3)
