"""A volunteer's first contest, on her own laptop. The guide's pictures are this walk's screens."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from sirag.web.accounts.models import Account
from sirag.web.desk.models import Contest
from sirag.web.hosting import worker
from tests.browser.hands import press, sees, sign_in, visit
from tests.web.contests import accept_scores

LAPTOP = {"viewport": {"width": 1000, "height": 720}, "is_mobile": False, "has_touch": False}
CHILDREN = {
    2017: "Albu Ana, Barbu Luca, Dinu Teodora, Ionescu Bogdan, Oprea Mara, Sârbu Ilinca, "
    "Șoim Matei, Țăranu Ioana",
    2013: "Avram Sofia, Costea Radu, Lungu Irina, Mureșan Darius, Pop Carla, Stan Victor, "
    "Szőcs Eva, Voicu Nicu",
    2009: "Badea Andrei, Neagu Daria, Radu Filip, Zăgan Oana",
}
COUNT_CLICKS = """addEventListener("click", () => {
  sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1
}, true)"""


def roster():
    rows = [(name, born) for born, names in CHILDREN.items() for name in names.split(", ")]
    return "\n".join(f"{name}, {born}, 0700 000 1{at:02}" for at, (name, born) in enumerate(rows))


def write(page, label, text):
    page.get_by_label(label).click()
    page.keyboard.insert_text(text)


@pytest.mark.long
def test_twenty_games_are_handed_out_in_fifteen_clicks(phone, picture, settings, clock):
    settings.THIS_COMPUTER_ONLY = True
    page = phone(**LAPTOP, device_scale_factor=1)
    page.add_init_script(COUNT_CLICKS)
    client = sign_in(page, Account.create("", "", "", is_owner=True))

    def look(name):
        expect(page.locator("main .primary:visible")).to_have_count(1)
        assert not re.search(r"--[a-z]|SIRAG_|±|%", page.inner_text("main")), name
        picture(page, f"desk-{name}")

    visit(page, "/desk/")
    look("0-welcome")
    press(page, "Un concurs nou")
    expect(page.get_by_label("Numele concursului")).to_be_focused()
    page.keyboard.insert_text("Cupa Verii")
    write(page, "Numele arbitrului", "Maria Pop")
    sees(page, "1 septembrie 2027")
    look("1-name")
    press(page, "Mai departe")
    write(page, "Sau lipiți", roster())
    page.get_by_label("Sau lipiți").evaluate("(field) => field.scrollTo(0, 0)")
    look("2-children")
    press(page, "Vezi ce s-a înțeles")
    look("2-preview")
    press(page, "Înscrie 20")
    press(page, "Am acordul pentru toți")
    sees(page, "Am salvat")
    look("2-list")
    press(page, "Mai departe")
    expect(page.get_by_role("radio")).to_have_count(2)
    look("3-ways")
    press(page, "Mai departe")
    expect(page.get_by_role("button", name="Pornește partidele")).to_be_disabled()
    expect(page.locator("progress")).to_be_visible()
    worker.judge_strings()
    sees(page, "Șirurile dau șanse egale")
    look("4-pairs")
    press(page, "Pornește partidele")
    expect(page.locator("[aria-current=step]")).to_contain_text("Distribuire")
    look("5-handing-out")
    press(page, "Tipărește fișele celor 20")
    expect(page.locator("progress")).to_be_visible()
    worker.print_papers()
    sees(page, "Descărcări")
    look("5-sheets")
    with page.expect_download() as sheets:
        press(page, "Descarcă PDF-ul")
    press(page, "Gata")
    sees(page, "Se joacă până pe 1 august")
    look("today")

    clicks = int(page.evaluate("() => sessionStorage.clicks"))
    print(f"{clicks} clicks")
    assert clicks <= 15
    games = Contest.objects.get().pairings
    assert [game.fairness["flaw"] for game in games] == [None] * 20
    assert len(PdfReader(io.BytesIO(sheets.value.path().read_bytes())).pages) == 20 * 2 * 2
    assert Account.objects.get().name == "Maria Pop"

    accept_scores(client, Contest.objects.get())
    page.reload()
    press(page, "Fă perechile următoare")
    page.get_by_text("Vreau altfel").click()
    press(page, "Pornește cu șirurile așa")
    sees(page, "Tipărește fișele celor 10")
    accept_scores(client, Contest.objects.get())
    press(page, "Azi")
    press(page, "Clasamentul și diplomele")
    look("standings")
