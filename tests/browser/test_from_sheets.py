"""Last summer's sheets, on forms that Sirag didn't print, from an empty desk to the standings."""

from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from sirag.web.accounts.models import Account
from sirag.web.inbox.turns import read_all
from tests.browser.audit import audit
from tests.browser.hands import press, sees, sign_in, visit
from tests.browser.test_first_contest import LAPTOP
from tests.browser.test_september import settle_and_accept
from tests.pencil.sheets import on_a_form
from tests.samples import two_rounds

ANA, BOGDAN, CARLA, DINU, EVA = "Ana Pop", "Bogdan Ilie", "Carla Stan", "Dinu Oprea", "Eva Szőcs"
PLAYERS = list(combinations((ANA, BOGDAN, CARLA, DINU, EVA), 2))
SENT_BY_BOTH = 0, 5


@pytest.mark.long
def test_ten_games_in_pencil_reach_the_standings_with_no_move_typed(phone, picture, settings):
    settings.THIS_COMPUTER_ONLY = True
    games = two_rounds()
    sheets = games + [games[at] for at in SENT_BY_BOTH]
    photos = [
        {"name": f"IMG_{at}.jpg", "mimeType": "image/jpeg", "buffer": on_a_form(game, at)}
        for at, game in enumerate(sheets)
    ]
    page = phone(**LAPTOP, device_scale_factor=1)
    sign_in(page, Account.create("", "", "", is_owner=True))

    def look(name):
        picture(page, f"from-sheets-{name}", whole=True)
        assert audit(page) == []
        page.set_viewport_size({"width": 360, "height": 740})
        picture(page, f"from-sheets-{name}-phone", whole=True)
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 360, name
        page.set_viewport_size(LAPTOP["viewport"])

    def let_it_read():
        page.locator("[data-reading]").wait_for()
        read_all()
        expect(page.locator("[data-reading]")).to_have_count(0)

    visit(page, "/desk/")
    look("0-welcome")
    press(page, "Am deja fișele")
    page.get_by_label("Numele concursului").fill("Cupa Verii")
    page.get_by_label("Numele arbitrului").fill("Maria Pop")
    look("1-name")
    press(page, "Mai departe")
    page.get_by_text("Șirurile, dacă nu sunt scrise pe fișe").click()
    strings = dict.fromkeys(str(game.string) for game in games)
    page.get_by_label("Șirul de litere").fill("\n".join(strings))
    look("2-strings")
    press(page, "Încearcă pe toate fișele")
    page.locator("#files").set_input_files(photos)
    let_it_read()
    sees(page, "Șirag a găsit 10 partide.")
    look("3-found")
    press(page, "Spuneți cine a jucat")
    for at, names in enumerate(PLAYERS):
        card = page.get_by_role("region").filter(has_text=f"IMG_{at}.jpg")
        cut_out = card.get_by_alt_text("Numele de pe fișă").first
        expect(cut_out).not_to_have_js_property("naturalWidth", 0)
        for label, name in zip(("A mutat primul", "A mutat al doilea"), names, strict=True):
            card.get_by_label(label).fill(name)
    look("4-who-played")
    page.keyboard.press("Enter")
    sees(page, "Am salvat 10 partide.")
    let_it_read()
    look("5-results")
    while page.get_by_role("button", name="Acceptă").count():
        with page.expect_navigation():
            press(page, "Acceptă")
    if page.get_by_role("link", name="Deschide-le pe rând").count():
        with page.expect_navigation():
            press(page, "Deschide-le pe rând")
        while "/games/" in page.url:
            settle_and_accept(page)
    sees(page, "Nu așteaptă nimic aici.")
    page.get_by_role("link", name="Clasament").last.click()
    look("6-standings")

    points = Counter()
    for names, game in zip(PLAYERS, games, strict=True):
        points.update(dict(zip(names, game.result.final.values(), strict=True)))
    rows = page.locator("table").first.locator("tbody tr")
    cells = [row.locator("td").all_inner_texts() for row in rows.all()]
    assert {row[1]: int(row[-1]) for row in cells} == points
