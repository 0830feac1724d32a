"""“Am primit mesaj”, with a partner on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.hands import from_menu, sees, tap, type_move, visit
from tests.samples import MESSAGES
from tests.web.games import Online

pytestmark = pytest.mark.long

SMALL = {"width": 375, "height": 553}


def paste(page, text):
    page.keyboard.press("Escape")
    from_menu(page, "Am primit mesaj")
    page.locator(".panel textarea").fill(text)
    tap(page, "Citește-l")


def shows(page, text):
    expect(page.locator(".panel")).to_contain_text(text)


def test_a_slip_is_mended_and_told_and_a_denied_move_has_no_main_button(phone, picture):
    ana = phone(viewport=SMALL)
    visit(ana, Online(moves=1, paper="B").url("A"))

    for name, text, shown in [
        ("denied", "nu pun TIV la G5", "nu reiese sigur"),
        ("two", "G5 TIV 39 sau G5 TI 6", "Despre care"),
        ("not-resigned", "nu abandonez", "Bogdan abandonează"),
    ]:
        paste(ana, text)
        shows(ana, shown)
        expect(ana.locator(".panel .primary")).to_have_count(0)
        picture(ana, f"paste-{name}")

    paste(ana, MESSAGES[5])
    shows(ana, "lipsește turul 1")
    picture(ana, "paste-missing")

    paste(ana, "G5 TIV 39. Literele mele: R O I P E T M")
    shows(ana, "ROIP+ESO, nu ROIPETM")
    picture(ana, "paste-letters")

    paste(ana, "Tur 1. G6 TIV 39. ROIP+ESO")
    shows(ana, "Locul lui este la G5")
    expect(ana.locator('.panel [data-square="G5"]')).to_have_text("T")
    picture(ana, "paste-square")
    assert ana.locator(".panel").evaluate("(one) => one.scrollWidth <= one.clientWidth")
    assert audit(ana) == []
    ana.locator(".panel .main").click()
    expect(ana.locator(".scores .total")).to_have_text(["40", "39"])

    type_move(ana, MESSAGES[2])
    for told in ("TIV nu merge la G6", MESSAGES[1], MESSAGES[2]):
        shows(ana, told)


def test_a_confirmation_is_held_to_the_final_scores(phone, picture):
    ana = phone(viewport=SMALL, color_scheme="dark")
    visit(ana, Online(moves=len(MESSAGES), paper="B").url("A"))
    paste(ana, "confirm scorul 428 - 360")
    shows(ana, "Ana 428 – Bogdan 362, nu 428 – 360")
    picture(ana, "paste-scores")
    paste(ana, "confirm scorul 428 - 362")
    shows(ana, "Bogdan confirmă scorul?")
    picture(ana, "paste-confirms")
    ana.locator(".panel .main").click()
    tap(ana, "Scorul e corect")
    sees(ana, "Ambii jucători au confirmat")
