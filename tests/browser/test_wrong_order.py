"""What children do out of turn: old messages pasted again, the back button, a borrowed phone."""

import pytest
from playwright.sync_api import expect

from sirag.rules import Player
from tests.browser.hands import agree, from_menu, sees, tap, visit
from tests.browser.test_companion import SMALL, chat_of, paste, paste_at_home, shows
from tests.samples import MESSAGES
from tests.web.games import Online

pytestmark = pytest.mark.long


def with_bogdan_on_paper(place, page, count):
    if hasattr(place, "link"):
        visit(page, place.link(count, receiver=Player.A, on_paper=frozenset({Player.B})))
        tap(page, "Sunt Ana")
    else:
        visit(page, place.home + Online(moves=count, paper="B").url("A")[1:])


def has_totals(page, *totals):
    expect(page.locator(".scores .total")).to_have_text(list(totals))


def test_an_old_message_does_not_bring_back_a_move_that_was_taken_back(place, device, picture):
    ana = device(viewport=SMALL)
    with_bogdan_on_paper(place, ana, 4)
    from_menu(ana, "Am primit mesaj")
    paste(ana, "retrag SPOIT")
    tap(ana, "Vezi ce s-ar schimba")
    tap(ana, "Sunt de acord")
    has_totals(ana, "65", "39")

    paste_at_home(ana, place, chat_of(MESSAGES[:4]))
    shows(ana, "a fost retrasă")
    expect(ana.locator(".panel .primary")).to_have_count(0)
    picture(ana, "taken-back-in-a-chat")
    tap(ana, "Rămâne ca pe telefon")
    has_totals(ana, "65", "39")

    from_menu(ana, "Am primit mesaj")
    paste(ana, MESSAGES[3])
    shows(ana, "a fost retrasă")
    expect(ana.locator(".panel .primary")).to_have_count(0)
    picture(ana, "taken-back-alone")
    tap(ana, "Scrie 8D SPOIT")
    has_totals(ana, "65", "63")


def test_the_back_button_closes_a_panel(pocket, device):
    ana = device(viewport=SMALL)
    pocket.sit(ana, 2)
    # A computer's browser makes of Escape what Android's makes of its back button.
    ana.evaluate("addEventListener('keydown', (event) => event.stopPropagation(), true)")
    from_menu(ana, "Opțiuni")
    shows(ana, "Sunt Bogdan")
    ana.keyboard.press("Escape")
    expect(ana.locator(".panel:visible")).to_have_count(0)
    sees(ana, "E rândul tău, Ana")


def test_a_pass_on_the_empty_board_is_told(pocket, device, picture):
    ana, bogdan = device(), device(viewport=SMALL)
    pocket.sit(ana)
    tap(ana, "Pas")
    agree(ana)
    visit(bogdan, ana.locator(".panel .address").text_content())
    tap(bogdan, "Sunt Bogdan")
    sees(bogdan, "Ana a zis pas")
    picture(bogdan, "first-pass")


def test_siblings_each_practise_under_their_own_name(pocket, device, picture):
    page = device(viewport=SMALL)
    pocket.sit(page, 2, ("Eva", "Radu"))
    pocket.sit(page, 2, ("Dan", "Mara"))
    visit(page, pocket.home)
    tap(page, "Exersează")
    picture(page, "who-practises")
    tap(page, "Sunt Eva")
    expect(page.locator(".scores")).to_contain_text("Eva")
    visit(page, pocket.home)
    expect(page.locator("h2:text-is('Eva') + .cards")).to_contain_text("Eva – Șirag")

    visit(page, f"{pocket.home}#progress&child=Eva")
    tap(page, "Joacă-te cu Șirag")
    expect(page.locator(".scores")).to_contain_text("Eva")


def test_a_game_that_goes_on_by_link_is_not_listed_as_finished(served, device, transactional_db):
    ana = device(viewport=SMALL)
    served.sit(ana, 2)
    from_menu(ana, "Opțiuni", "Continuă prin link")
    ana.locator(".panel button").last.click()
    shows(ana, "WhatsApp")
    visit(ana, served.home)
    expect(ana.locator(".door.game.yours")).to_contain_text("Mai ai de trimis")
    tap(ana, "Ana – Bogdan")
    tap(ana, "Trimite mesajul")
    tap(ana, "Copiază")
    sees(ana, "Partida s-a mutat")
    visit(ana, served.home)
    expect(ana.locator("h2:text-is('Partidele mele') + .cards")).to_contain_text("s-a mutat")
