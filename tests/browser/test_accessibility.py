import pytest
from playwright.sync_api import expect

from sirag.web.games.actions import mediation
from tests.browser.audit import audit, audit_all
from tests.browser.hands import press, sees, tap_letters, visit
from tests.samples import DATA
from tests.web.games import Online


@pytest.mark.long
def test_the_pages_that_a_server_draws_of_a_game(phone, smtp):
    online, asked = Online(6, arbiter=True), Online(5, arbiter=True)
    asked.ask(asked.a, 2, "9G MANE")
    mediation.call_arbiter(asked.b)
    addresses = [
        online.url("A", "history/"),
        online.url("arbiter"),
        asked.url("arbiter"),
        f"/links/{online.seat['A'].token}.{online.seat['B'].token}/",
        f"/mail/{online.seat['arbiter'].recipient.channels.get().key}/stop/",
        "/new/",
        "/referee/",
        "/compare/",
        "/nothing/",
    ]
    assert audit_all(phone(), addresses) == []


def test_the_scratch_board_and_my_games(phone):
    page, online = phone(), Online(6)
    visit(page, online.url("A"))
    tap_letters(page, {"J4": "r", "K4": "E", "L4": "Z"})
    faults = audit(page)
    for address in ("/", online.url("B")):
        visit(page, address)
        faults += audit(page)
    assert faults == []


def test_the_referees_report(phone, picture):
    page = phone()
    visit(page, "/referee/")
    page.get_by_label("Alege un fișier").set_input_files(DATA / "messages/slip-forgot-the-50.txt")
    press(page, "Verifică partida")
    sees(page, "Lipsesc cele 50")
    page.get_by_role("slider").fill("1")
    expect(page.locator("#replay .tile")).to_have_text(list("DRENASI"))
    picture(page, "report", whole=True)
    assert audit(page) == []
