"""A game with all that goes wrong in a month."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import from_menu, press, sees, tap, type_move, visit, write
from tests.samples import MESSAGES
from tests.web.games import Online


def ask_to_change(page, turn, message):
    visit(page)
    from_menu(page, "Corectează o depunere")
    page.get_by_role("combobox").select_option(str(turn))
    if message:
        write(page, message)
    else:
        press(page, "Doar retrage-o")


@pytest.mark.long
def test_a_month(phone, picture, clock, smtp):
    online = Online(moves=1, arbiter=True)
    ana, bogdan = phone(), phone()
    visit(bogdan, online.url("B", "notices/"))
    bogdan.get_by_label("Adresa de e-mail").fill("mama@example.org")
    press(bogdan, "Salvează")
    sees(bogdan, "un e-mail cu un link")
    clock.sweep()
    visit(bogdan, re.search(r"http\S+", smtp.letters.pop().get_content())[0])
    press(bogdan, "Da, vreau")

    visit(bogdan, online.url("B"))
    from_menu(bogdan, "Opțiuni", "Voi lipsi")
    bogdan.get_by_label("De la").fill("2027-07-02")
    bogdan.get_by_label("Până la").fill("2027-07-08")
    press(bogdan, "Anunță că lipsești")
    sees(bogdan, "8 iulie")
    clock.live_until("07-09")
    assert smtp.letters == []

    clock.live_until("07-10")
    assert smtp.subjects("mama@example.org") == ["Sirag: Nu uita de partidă: Ana te așteaptă."]
    visit(ana, online.url("A"))
    sees(ana, "Bogdan întârzie")
    picture(ana, "late")
    clock.live_until("07-12")
    assert smtp.subjects("arbitru@example.org") == []
    clock.live_until("07-16")
    assert [letter["To"] for letter in smtp.letters] == ["mama@example.org", "arbitru@example.org"]
    assert "5 zile" in smtp.letters[1]["Subject"]

    visit(bogdan)
    type_move(bogdan, "G5 TIV")
    online.play(*MESSAGES[2:5])
    ask_to_change(ana, 2, "9H AN")
    sees(ana, "S-ar retrage")
    press(ana, "Întreabă dacă Bogdan")
    sees(ana, "Retrage cererea")
    visit(bogdan)
    sees(bogdan, "S-ar retrage")
    picture(bogdan, "request", whole=True)
    press(bogdan, "Sunt de acord")
    expect(bogdan.locator(".turns")).to_contain_text("9H AN")

    ask_to_change(bogdan, 1, "")
    press(bogdan, "Întreabă dacă Ana")
    sees(bogdan, "Retrage cererea")
    visit(ana)
    press(ana, "Nu sunt de acord")
    sees(ana, "Ana nu a fost de acord")
    visit(bogdan)
    sees(bogdan, "Cheamă arbitrul")
    assert online.state.game.turns[1].word == "TIV"
    from_menu(bogdan, "Depuneri", "Istoric")
    sees(bogdan, "9F UMAN")


def test_a_partner_on_paper(phone, picture):
    online = Online(moves=1, paper="B")
    ana, bogdan = phone(), phone()
    visit(ana, online.url("A"))
    picture(ana, "paper")
    tap(ana, "Am primit mesaj")
    ana.get_by_label("mesajul de la Bogdan").fill("Salut! tur 1 g5 tiv 30. roip+eso")
    press(ana, "Verifică mesajul")
    expect(ana.locator(".share .message")).to_contain_text(MESSAGES[1])
    picture(ana, "paper-slip", whole=True)
    press(ana, "Trece-o pentru Bogdan")
    expect(ana.locator(".turns")).to_contain_text("raportat")

    online.play(MESSAGES[2])
    visit(bogdan, online.url("B"))
    press(bogdan, "De acum joc aici")
    expect(bogdan.get_by_text("De acum joc aici")).to_have_count(0)
    visit(ana)
    expect(ana.get_by_label("mesajul de la Bogdan")).to_have_count(0)
    from_menu(bogdan, "Opțiuni", "Pentru adulți")
    press(bogdan, "De acum joc pe hârtie")
    sees(bogdan, "De acum joc aici")
