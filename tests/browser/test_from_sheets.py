"""Last summer's sheets, on forms that Sirag didn't print, from an empty desk to the standings."""

from collections import Counter
from itertools import combinations, groupby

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


def photo(name, game, seed):
    return {"name": name, "mimeType": "image/jpeg", "buffer": on_a_form(game, seed)}


@pytest.mark.long
def test_ten_games_in_pencil_reach_the_standings_with_no_move_typed(phone, picture, settings):
    settings.THIS_COMPUTER_ONLY = True
    games = two_rounds()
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
    press(page, "Am deja fișele")
    page.get_by_label("Numele concursului").fill("Cupa Verii")
    page.get_by_label("Numele arbitrului").fill("Maria Pop")
    look("name")
    with page.expect_navigation():
        press(page, "Mai departe")
    for string, numbers in groupby(range(len(games)), key=lambda at: games[at].string):
        page.reload()
        page.get_by_text("Șirurile, dacă nu sunt scrise pe fișe").click()
        page.get_by_label("Șirul de litere").fill(str(string))
        with page.expect_navigation():
            press(page, "Încearcă pe toate fișele")
        first, *others = numbers
        photos = [photo(f"IMG_{at}.jpg", games[at], at) for at in (first, *others)]
        partners = photo(f"partener {first}.jpg", games[first], seed=len(games) + first)
        page.locator("#files").set_input_files([*photos, partners])
        let_it_read()
    sees(page, "Șirag a găsit 10 partide.")
    look("found")
    press(page, "Spuneți cine a jucat")
    for at, names in enumerate(PLAYERS):
        card = page.get_by_role("region").filter(has_text=f"IMG_{at}.jpg")
        cut_out = card.get_by_alt_text("Numele de pe fișă").first
        expect(cut_out).not_to_have_js_property("naturalWidth", 0)
        for label, name in zip(("A depus primul", "A depus al doilea"), names, strict=True):
            card.get_by_label(label).fill(name)
    look("who-played")
    page.keyboard.press("Enter")
    sees(page, "Am salvat 10 partide.")
    let_it_read()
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

    points = Counter()
    for names, game in zip(PLAYERS, games, strict=True):
        points.update(dict(zip(names, game.result.final.values(), strict=True)))
    page.get_by_text("Puncte și departajări").click()
    rows = page.locator("table").nth(1).locator("tbody tr")
    cells = [row.locator("th, td").all_inner_texts() for row in rows.all()]
    assert {row[1]: int(row[-1]) for row in cells} == points
