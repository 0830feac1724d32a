"""A month with all that goes wrong in it, from the same steps by link and on a server."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.hands import (
    agree,
    from_menu,
    invitation,
    open_new_game,
    sees,
    tap,
    tap_letters,
    type_move,
    write,
)
from tests.browser.places import Pocket
from tests.samples import MESSAGES, STRING

pytestmark = pytest.mark.long


def panel(page):
    return page.get_by_role("dialog")


def copied(page):
    """The message that the open panel offers, once it counts as sent."""
    message = panel(page).locator(".share .message").text_content()
    tap(page, "Copiază")
    expect(panel(page)).to_contain_text("Copiat")
    tap(page, "Închide")
    return message


def pass_on(sender, receiver):
    """The message goes through the chat, and its link is tapped."""
    text, _, link = copied(sender).rpartition("\n")
    receiver.goto(link)
    return text


def paste(page, text):
    tap(page, "Am primit mesaj")
    panel(page).get_by_role("textbox").fill(text)
    tap(page, "Citește")


def scores_are(page, *scores):
    expect(page.locator(".scores .total")).to_have_text(list(map(str, scores)))


def play(phones, indexes):
    for index in indexes:
        player, partner = phones[index % 2], phones[1 - index % 2]
        type_move(player, MESSAGES[index])
        assert pass_on(player, partner) == MESSAGES[index]


def test_a_month_with_a_friend(place, device, monkeypatch):
    phones = ana, bogdan = device(), device()
    ana.goto(invitation(bogdan, "Bogdan", place, STRING, monkeypatch))
    ana.get_by_label("Cum te cheamă").fill("Ana")
    tap(ana, "Hai să jucăm")
    bogdan.keyboard.press("Escape")
    play(phones, range(1))

    type_move(bogdan, "G5 TIP")
    pass_on(bogdan, ana)
    from_menu(bogdan, "Corectează o depunere", "G5 TIP")
    write(bogdan, "G5 TIV")
    tap(bogdan, "Întreabă dacă Ana")
    assert "G5 TIV" in pass_on(bogdan, ana)
    sees(ana, "Bogdan cere ca G5 TIP (turul 1) să devină G5 TIV.")
    tap(ana, "Sunt de acord")
    pass_on(ana, bogdan)
    scores_are(bogdan, 40, 39)
    play(phones, range(2, 6))

    tap_letters(ana, {"J4": "r", "K4": "E", "L4": "Z"})
    tap(ana, "Joacă · 40")
    agree(ana)
    assert pass_on(ana, bogdan) == MESSAGES[6]

    from_menu(bogdan, "Voi lipsi")
    bogdan.get_by_label("Ultima zi").fill(str(timezone.localdate() + timedelta(days=6)))
    tap(bogdan, "Anunță că lipsești")
    assert "lipsi" in pass_on(bogdan, ana)
    sees(ana, "Bogdan lipsește")

    from_menu(bogdan, "Corectează o depunere", "4H VArEZ", "Doar retrage-o", "Întreabă dacă Ana")
    pass_on(bogdan, ana)
    tap(ana, "Nu sunt de acord")
    pass_on(ana, bogdan)
    sees(bogdan, "Ana nu a fost de acord")
    play(phones, range(7, len(MESSAGES)))

    for player, partner in (phones, phones[::-1]):
        tap(player, "Scorul e corect")
        assert "Ana 428 – Bogdan 362" in pass_on(player, partner)
    sees(ana, "Ambii jucători au confirmat")
    tap(ana, "Revanșă")
    pass_on(ana, bogdan)
    if isinstance(place, Pocket):
        tap(bogdan, "Sunt Bogdan")
    sees(bogdan, "E rândul tău, Bogdan")
    assert ana.locator(".scores small").all_inner_texts() == (
        bogdan.locator(".scores small").all_inner_texts()
    )


def test_a_month_with_a_partner_on_paper(place, device):
    ana = device()
    open_new_game(ana, place, "Ana")
    ana.locator(".panel summary").click()
    ana.get_by_label("Cu cine joci").fill("Bogdan")
    ana.locator(".panel textarea").fill(STRING)
    ana.get_by_label("pe hârtie").check()
    ana.locator(".panel .main").click()

    # She forgets to send her move, and it goes with the news of her camp.
    type_move(ana, MESSAGES[0])
    tap(ana, "Închide")
    sees(ana, "Mai ai de trimis mesajul")
    from_menu(ana, "Voi lipsi", "Anunță că lipsești")
    assert re.match(rf"{re.escape(MESSAGES[0])}\n.*lipsi", copied(ana))

    paste(ana, "Salut! tur 1 g5 tiv 30. roip+eso")
    tap(ana, "Scrie G5 TIV 39")
    scores_are(ana, 40, 39)
    type_move(ana, MESSAGES[2])
    reply = copied(ana)
    assert MESSAGES[1] in reply
    assert MESSAGES[2] in reply

    paste(ana, "abandonez")
    panel(ana).locator(".primary").click()
    tap(ana, "Scorul e corect")
    copied(ana)
    tap(ana, "Confirmă și Bogdan")
    sees(ana, "Ambii jucători au confirmat")
    tap(ana, "Revanșă")
    copied(ana)
    sees(ana, "Bogdan are nevoie de fișa")
