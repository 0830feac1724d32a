"""The end of a game, the rematch and the look-up, on a server and by link."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.web.games.actions import playing
from tests.browser.audit import audit
from tests.browser.hands import fits_the_screen, sees, tap
from tests.samples import MESSAGES
from tests.web.games import Online

pytestmark = pytest.mark.long


def test_both_children_see_their_own_ending_and_meet_in_the_rematch(phone, picture):
    game, ana, bogdan = Online(moves=len(MESSAGES)), phone(), phone()
    ana.goto(game.url("A"))
    bogdan.goto(game.url("B"))
    expect(ana.locator("#ending h2")).to_have_text("Ai câștigat!")
    expect(ana.locator("#ending .word")).to_have_text("TEI+78")
    sees(ana, "424 + 4 = 428")
    sees(bogdan, "366 − 4 = 362")
    sees(bogdan, "A câștigat Ana.")
    for page, name in ((ana, "won"), (bogdan, "lost")):
        picture(page, f"ending-{name}")
        fits_the_screen(page)

    tap(ana, "Imagine")
    picture(ana, "ending-picture")
    with ana.expect_download() as saved:
        tap(ana, "Salvează")
    assert Image.open(saved.value.path()).size == (1080, 1440)
    ana.keyboard.press("Escape")
    tap(ana, "Scorul e corect")
    tap(ana, "Închide")
    sees(ana, "Bogdan nu a confirmat")
    picture(ana, "ending-confirmed")
    tap(ana, "Revanșă")
    expect(ana.get_by_role("dialog")).to_contain_text("Acum începi tu")

    # An open page asks for news at least every 30 seconds.
    expect(bogdan.locator("#ending")).to_contain_text("Ana vrea o revanșă", timeout=45_000)
    picture(bogdan, "ending-asked")
    assert audit(bogdan) == []
    tap(bogdan, "Mergi la revanșă")
    sees(bogdan, "E rândul tău, Bogdan")


def test_a_rematch_by_link_is_one_game_whoever_asks(phone, live_server, picture):
    game = Online(moves=2)
    playing.resign(game.b, 2)
    racks = []
    for player, name in ((Player.A, "Ana"), (Player.B, "Bogdan")):
        page = phone()
        page.goto(
            write_link(Link(game.state.record, receiver=player), f"{live_server.url}/pocket/")
        )
        tap(page, f"Sunt {name}")
        sees(page, "A câștigat Ana" if player is Player.B else "Ai câștigat!")
        picture(page, f"ending-pocket-{player}")
        tap(page, "Revanșă")
        expect(page.locator(".scores .A .name")).to_have_text("Bogdan")
        racks.append(page.locator(".scores small").all_inner_texts())
    sees(page, "E rândul tău, Bogdan")
    assert racks[0] == racks[1]


@pytest.mark.parametrize("address", ["/", "/pocket/", "game"])
def test_a_word_is_a_tap_away(phone, picture, address):
    page, asked = phone(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(Online().url("A") if address == "game" else address)
    tap(page, "Verifică un cuvânt")
    page.get_by_role("dialog").get_by_role("textbox").fill("țară")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("TARA este în lista", timeout=60_000)
    link = page.get_by_role("dialog").get_by_role("link", name="dexonline")
    expect(link).to_have_attribute("href", "https://dexonline.ro/definitie/tara")
    expect(link).to_have_attribute("rel", "noreferrer")
    picture(page, "look-up")
    assert [url for url in asked if "dexonline" in url] == []
