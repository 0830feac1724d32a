"""A child on paper, whose phone only helps."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from sirag.notation import Record
from sirag.notation.links import Link
from sirag.rules import Player
from sirag.sheet import draw_sheet
from sirag.sheet.drawing import Letterhead
from sirag.sheet.link import sheet_link
from sirag.web.desk.handouts import handout_of
from sirag.web.desk.models import Way
from tests.browser.audit import audit
from tests.browser.hands import agree, tap, write
from tests.browser.test_offline import keeps_everything
from tests.samples import MESSAGES, STRING, played
from tests.web.contests import Desk

pytestmark = pytest.mark.long

SMALL = {"width": 375, "height": 553}
NAMES = ("Ana", "Bogdan")


def chat_of(messages):
    lines = [
        f"[18:{at:02}, 03.07.2026] {NAMES[at % 2]}: {text}" for at, text in enumerate(messages)
    ]
    return "\n".join([*lines[:3], "[18:02, 03.07.2026] Ana: am numai consoane 😅", *lines[3:]])


def paste(page, text):
    page.locator(".panel textarea").fill(text)
    tap(page, "Citește-l")


def paste_at_home(page, place, text):
    page.goto(place.home)
    tap(page, "Am primit mesaj")
    paste(page, text)


def shows(page, text):
    expect(page.locator(".panel")).to_contain_text(text)


def has_row(page, *cells):
    expect(page.locator(".panel .sheet-table td")).to_have_text(list(cells))


def has_games(page, place, count):
    page.goto(place.home)
    expect(page.locator(".door.game")).to_have_count(count)


def fits(page):
    return page.locator(".panel").evaluate(
        """async (one) => {
            await document.fonts.ready;
            return one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight;
        }"""
    )


def test_from_a_printed_code_and_a_chat_with_a_slip_to_the_next_row(pocket, device, picture):
    record = Record(played(count=0), dict(zip(Player, NAMES, strict=True)))
    link = sheet_link(Link(record), pocket.home)
    printed = Image.open(io.BytesIO(draw_sheet(record, "png", Letterhead(link=link))))
    ana = device(viewport=SMALL, service_workers="allow")
    ana.goto(zxingcpp.read_barcode(printed).text)
    picture(ana, "companion-01-scanned")
    tap(ana, "Sunt Ana")
    keeps_everything(ana)
    picture(ana, "companion-02-game")
    pocket.go_away()

    sent = [message.replace("TAC 16", "TAC 14") for message in MESSAGES[:12]]
    paste_at_home(ana, pocket, chat_of(sent))
    shows(ana, "Tur 3. I3 TAC 16. ETDE+?UZ")
    picture(ana, "companion-03-slip")
    assert audit(ana) == []
    ana.set_viewport_size(SMALL)
    ana.locator(".panel .main").click()
    has_row(ana, "L8", "HORP", "14", "165", "LDOL+MXN")
    picture(ana, "companion-04-partners-row")
    tap(ana, "Am scris")
    picture(ana, "companion-05-her-turn")

    write(ana, "N8 IARD")
    agree(ana)
    has_row(ana, "N8", "IARD", "29", "210", "UTT+ETII")
    shows(ana, "181 + 29 = 210")
    expect(ana.locator(".panel .letters")).to_have_text(["D R A I", "E T I I"])
    picture(ana, "companion-06-her-row")
    assert fits(ana)
    assert audit(ana) == []
    ana.set_viewport_size(SMALL)
    tap(ana, "Trimite mesajul")
    shows(ana, MESSAGES[12])
    picture(ana, "companion-07-message")

    ana.emulate_media(color_scheme="dark")
    paste_at_home(ana, pocket, chat_of(sent + MESSAGES[12:]))
    picture(ana, "companion-08-longer")
    tap(ana, "Mai departe")
    has_row(ana, "E10", "UN", "4", "424", "")
    picture(ana, "companion-09-last-row")
    ana.locator(".panel .main").click()
    has_row(ana, "424", "+4", "428", "366", "-4 LRD", "362")
    picture(ana, "companion-10-closing")
    tap(ana, "Am scris")
    picture(ana, "companion-11-ending")
    has_games(ana, pocket, 1)


def test_the_desks_message_opens_her_game_on_a_server(served, device, picture, transactional_db):
    desk = Desk()
    desk.contest.entries.update(way=Way.PAPER)
    red, blue = desk.start().game().pairing.entries.values()
    page = device(viewport=SMALL)
    paste_at_home(page, served, handout_of(blue, served.home).message)
    expect(page.locator(".scores")).to_contain_text(red.given)
    picture(page, "companion-12-handed")

    tap(page, "Lipește conversația")
    paste(page, MESSAGES[0])
    has_row(page, "H4", "VENIT", "40", "40", "CU+ETMAN")

    paste_at_home(page, served, "\n".join([f"Șirul: {STRING}", *MESSAGES[:3]]))
    tap(page, "Mai departe")
    has_row(page, "G5", "TIV", "39", "39", "ROIP+ESO")
    has_games(page, served, 1)


def test_nothing_that_is_pasted_is_dropped(pocket, device, picture):
    page = device(viewport=SMALL)
    paste_at_home(page, pocket, f"Runda 1: {STRING}\nRunda 2: {STRING[::-1]}")
    shows(page, STRING[::-1][:7])
    picture(page, "companion-13-two-strings")
    tap(page, STRING[:7])
    shows(page, "Cine ești?")
    picture(page, "companion-14-who")

    links = f"{pocket.link(0, ('Ana', 'Carla'))}\n{pocket.link(2)}"
    paste_at_home(page, pocket, f"{links}\n{MESSAGES[2]}\n{MESSAGES[3]}")
    shows(page, "Ana – Carla")
    tap(page, "Ana – Bogdan")
    tap(page, "Sunt Ana")
    tap(page, "Mai departe")
    has_row(page, "9F", "UMAN", "25", "65", "CET+TDAE")

    paste_at_home(page, pocket, "abandonez")
    shows(page, "Care partidă?")
    picture(page, "companion-15-whose")
    page.locator(".panel .door.game").click()
    shows(page, "Bogdan abandonează")
