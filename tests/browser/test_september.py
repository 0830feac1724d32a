"""Twenty games on paper, from the roster to the standings, with no move typed."""

import pytest
from playwright.sync_api import expect

from sirag.web.desk.models import Contest
from sirag.web.inbox.turns import read_all
from tests.browser.audit import audit
from tests.browser.hands import press, sees, visit
from tests.pencil.sheets import halves
from tests.web.contests import PASSWORD, account, photo_with_a_location
from tests.web.piles import GAME, SCORES, pencilled, printed

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False, "has_touch": False}
GIVEN = ["Ana", "Bogdan", "Carla", "Dinu", "Eva", "Filip", "Ioana", "Matei"]
FAMILY = ["Țăranu", "Ionescu", "Pop", "Mureșan", "Constantinescu-Brâncoveanu"]
COUNT_CLICKS = """addEventListener("click", (event) => {
  if (event.target.tagName !== "INPUT") sessionStorage.clicks = Number(sessionStorage.clicks) + 1
}, true)"""


def start_the_games(page):
    visit(page, "/desk/new/")
    page.get_by_label("Adresa de e-mail").fill(account("maria@example.org").email)
    page.get_by_label("Parola").fill(PASSWORD)
    press(page, "Intră în cont")
    page.get_by_label("Numele concursului").fill("Cupa Verii")
    press(page, "Mai departe")
    roster = (f"{family} {given}, 2015" for family in FAMILY for given in GIVEN)
    page.get_by_label("Sau lipiți").fill("\n".join(roster))
    press(page, "Vezi ce s-a înțeles")
    press(page, "Înscrie 40")
    press(page, "Mai departe")
    sees(page, "Cum joacă?")
    page.locator(".first-steps").get_by_text("Perechi").click()
    page.get_by_text("Aleg eu cum").click()
    page.get_by_text("Șirurile", exact=True).click()
    page.get_by_label("același șir").check()
    page.get_by_label("Șirurile dumneavoastră").fill(GAME.string.tiles)
    press(page, "Vezi perechile")
    page.get_by_text("Vreau altfel").click()
    press(page, "Pornește cu șirurile așa")
    sees(page, "Câte un PDF de copil")
    return list(Contest.objects.get().pairings)


def with_a_wrong_score():
    lines = halves(GAME)
    lines[1][2] = lines[1][2]._replace(score=lines[1][2].score + 21)
    return lines


def settle_and_accept(page):
    """By the likeliest reading of each doubtful row."""
    while doubts := page.locator("[name=choose]").count():
        with page.expect_navigation():
            page.locator("[name=choose]").first.click()
        assert page.locator("[name=choose]").count() < doubts
    with page.expect_navigation():
        press(page, "Salvează depunerile și acceptă")


@pytest.mark.long
def test_from_the_roster_to_the_standings(phone, picture, request):
    page = phone(**LAPTOP)
    page.add_init_script(COUNT_CLICKS)

    def look(name):
        picture(page, name)
        page.set_viewport_size({"width": 360, "height": 740})
        picture(page, f"{name}-phone")
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 360, name
        page.set_viewport_size(LAPTOP["viewport"])

    slipped, *others = start_the_games(page)
    look("desk-links")
    # Handwriting takes seconds a page, so as a rule only one sheet has any.
    all_in_pencil = request.config.getoption("--every-photo")
    photos = [pencilled(slipped, lines=with_a_wrong_score()), photo_with_a_location()]
    photos += [pencilled(one, seed=one.pk) if all_in_pencil else printed(one) for one in others]
    press(page, "Gata")
    press(page, "Deschide fișele primite")
    look("desk-missing")
    page.get_by_label("Poze cu fișe").set_input_files(
        [
            {"name": f"IMG-20270901-WA{at:04}.jpg", "mimeType": "image/jpeg", "buffer": photo}
            for at, photo in enumerate(photos)
        ]
    )
    sees(page, "și încă 16 fișiere")
    page.evaluate("() => (sessionStorage.clicks = 0)")
    read_all()
    sees(page, "Fișiere fără partidă (1)")
    expect(page.locator("[data-reading]")).to_have_count(0)
    look("desk-inbox")
    press(page, "Acceptă cele")
    look("desk-inbox-rest")
    press(page, "Deschide-le pe rând")
    sees(page, "o greșeală")
    look("desk-result")
    photo = page.locator(".zooming img")
    width = photo.bounding_box()["width"]
    photo.click(position={"x": 0.8 * width, "y": 60})
    assert photo.bounding_box()["width"] > 2 * width
    look("desk-zoom")
    while "/games/" in page.url:
        settle_and_accept(page)
    press(page, "Șterge")
    sees(page, "Nu așteaptă nimic aici")
    press(page, "Clasament")
    page.get_by_text("Puncte și departajări").first.click()
    rows = page.locator("details .list").first.locator("tbody tr")
    expect(rows).to_have_count(40)
    assert sorted(map(int, rows.locator("td:last-child").all_inner_texts())) == sorted(SCORES * 20)
    clicks = int(page.evaluate("() => sessionStorage.clicks"))
    print(f"{clicks} clicks after the upload")
    assert 0 < clicks <= 30
    visit(page, f"{slipped.round.contest.get_absolute_url()}games/{slipped.pk}/")
    assert audit(page) == []
