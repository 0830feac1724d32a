"""Messages between the partners: those to send, their link, and those pasted in."""

import re
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest
from django.test import Client

from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk
from tests.web.games import Online, text_of, to_send


def link_after_a_move(online):
    fields = {"position": "H4", "word": "VENIT", "version": 0}
    page = Client().post(online.url("A", "send/"), fields, follow=True)
    assert "Trimite mesajul către" in text_of(page)
    message, link = to_send(page).split("\n")
    assert message == MESSAGES[0]
    return urlsplit(link).path


def phone_with(online, *roles):
    client = Client()
    for role in roles:
        client.post(online.url(role, "its-me/"))
    return client


def test_a_messages_link_opens_my_seat_on_my_phone_and_only_shows_the_game_elsewhere():
    online = Online()
    link = link_after_a_move(online)
    assert link == online.url("viewer")
    assert phone_with(online, "B").get(link).url == online.url("B")
    assert phone_with(online, "A").get(link).url == online.url("A")
    assert phone_with(online, "B", "A").get(link).url == online.url("B")
    elsewhere = phone_with(Online(), "B").get(link)
    assert (elsewhere.status_code, online.seat["B"].token in elsewhere.text) == (200, False)
    assert "Ca să joci, deschide linkul tău" in text_of(elsewhere)


def test_it_opens_my_seat_even_while_nobody_may_watch():
    game = Desk().start(shared=True).game()
    link = link_after_a_move(game)
    assert phone_with(game, "B").get(link).url == game.url("B")
    closed = Client().get(link)
    assert (closed.status_code, "nu poate fi privită încă" in text_of(closed)) == (404, True)


@pytest.mark.parametrize(
    ("page", "fields", "message"),
    [
        ("say/", {"phrase": "thinking"}, "Mă gândesc"),
        (
            "away/",
            {"first": "2027-07-05", "last": "2027-07-09"},
            "Voi lipsi de pe 5 iulie până pe 9 iulie.",
        ),
        ("resign/", {"version": 2}, "Abandonez. Ai jucat bine!"),
        ("arbiter/", {}, "Am chemat arbitrul, așa că partida noastră așteaptă."),
        ("ask/", {"index": 0, "version": 2}, "Ana cere retragerea depunerii H4 VENIT (turul 1)."),
    ],
)
def test_a_partner_on_paper_sees_nothing_so_there_is_a_message_to_send(
    client, clock, page, fields, message
):
    online = Online(moves=2, paper="B", arbiter=True)
    after = client.post(online.url("A", page), fields, follow=True)
    assert f"wa.me/?text={message}\n" in unquote(unescape(after.text))
    assert re.search(r'href="#message"> ?Trimite|Trimite mesajul către Bogdan', text_of(after))
    assert "va vedea" not in text_of(after)


def test_what_is_noted_for_the_partner_or_seen_by_them_needs_no_message(client):
    on_paper, online = Online(paper="B"), Online()
    noted = client.post(
        on_paper.url("A", "say/"), {"phrase": "soon", "for_partner": 1}, follow=True
    )
    assert (to_send(noted), "va vedea" in text_of(noted)) == (None, False)
    said = client.post(online.url("A", "say/"), {"phrase": "hello"}, follow=True)
    assert (to_send(said), "va vedea" in text_of(said)) == (None, True)


@pytest.mark.parametrize(("paper", "keeper", "moves"), [("B", "A", 2), ("A", "B", 1)])
def test_a_partner_on_paper_needs_the_string_until_they_have_moved(client, paper, keeper, moves):
    online, needs = Online(paper=paper), "are nevoie de fișa cu șirul de litere"
    for message in MESSAGES[:moves]:
        assert needs in text_of(client.get(online.url(keeper)))
        online.play(message)
    assert needs not in text_of(client.get(online.url(keeper)))


def test_older_news_hides_neither_a_phrase_nor_a_camp(client, clock):
    def notes(role):
        page = Client().get(online.url(role)).text
        return re.findall(r'<p class="note"><span>([^<]+)', page)

    online, days = Online(moves=2), "de pe 5 iulie până pe 9 iulie."
    online.ask(online.a, 1)
    client.post(online.url("B", "answer/"), {"request": 3, "version": 2, "agree": ""})
    agreed = "Bogdan a fost de acord cu cererea."
    client.post(online.url("B", "away/"), {"first": "2027-07-05", "last": "2027-07-09"})
    assert (notes("A"), notes("B")) == ([agreed, f"Bogdan lipsește {days}"], [f"Lipsești {days}"])
    client.post(online.url("B", "say/"), {"phrase": "hello"})
    assert notes("A") == [agreed, "Bogdan: Salut!"]


def test_a_chat_that_held_no_move_comes_back_with_its_lines(client):
    asked = {"message": "ce faci?\nazi plouă", "for_partner": 1}
    page = client.get(Online(moves=1, paper="B").url("A", "check/"), asked)
    assert ">ce faci?\nazi plouă</textarea>" in page.text


def paste(client, online, text):
    return text_of(client.get(online.url("A", "check/"), {"message": text, "for_partner": 1}))


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(MESSAGES[2:4]),
        f"[12.07, 14:03] Ana: {MESSAGES[2]}\n[13.07, 09:15] Bogdan: {MESSAGES[3]}\nhai, pa",
        f"{MESSAGES[3]}\n\n> {MESSAGES[2]}",
        "\n".join(["ce mai faci? eu sunt la bunici"] * 60 + MESSAGES[:4]),
        "\n".join([MESSAGES[3], MESSAGES[3]]),
        "\n".join(MESSAGES[3:5]),
    ],
)
def test_the_new_move_is_picked_out_of_what_was_pasted(client, text):
    page = paste(client, Online(moves=3, paper="B"), text)
    assert f"{MESSAGES[3]} " in page
    assert ("Trece-o pentru Bogdan" in page, "scăpare" in page) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        MESSAGES[1],
        MESSAGES[2],
        "\n".join(MESSAGES[:3]),
        "Tur 1. G6 TIV 39. ROIP+ESO",
        "azi nu pot, la 5B avem ZIUA clasei",
        "pot să pun SPOIT la 8D?",
        "stai un pas mai încolo de telefon, mamă",
        "salut",
    ],
)
def test_with_no_new_move_the_keeper_is_told_and_the_partner_is_not_blamed(client, text):
    page = paste(client, Online(moves=3, paper="B"), text)
    assert "nu văd nicio depunere nouă de la Bogdan" in page
    assert not re.search("scăpare|Nu ai liter|Trece-o", page)


def test_a_partners_slip_is_told_of_them_to_the_keeper_and_to_them_in_the_reply(client):
    page = paste(client, Online(moves=3, paper="B"), f"{MESSAGES[2]}\nTur 2. 8D ZPOIT 24")
    for_keeper, _title, reply = page.partition("Un răspuns de trimis înapoi")
    assert ("Bogdan nu are Z" in for_keeper, "Nu ai litera" in for_keeper) == (True, False)
    assert "Nu ai litera Z" in reply


def test_my_own_pass_is_not_taken_for_the_partners(client):
    online = Online(paper="B")
    online.play("PAS")
    assert "nicio depunere nouă" in paste(client, online, str(online.state.game.last_turn))
    assert "Trece-o pentru Bogdan" in paste(client, online, "Tur 1. PAS 0. RIVOTIP")


def test_of_two_moves_that_could_be_played_the_keeper_chooses(client):
    page = paste(client, Online(moves=1, paper="B"), "Tur 1. G5 TIV 39\nTur 1. 4H VOT 10")
    assert re.search("Care e cea bună.+G5 TIV.+4H VOT", page)
    assert "scăpare" not in page


def test_a_partner_who_plays_by_link_is_not_said_to_play_on_paper():
    desk = Desk(NAMES[:2], way="link", pocket_address="https://club.example/sirag/").start()
    game = desk.game()

    def ways():
        pages = [game.url("A"), game.url("viewer"), f"/p/{game.pairing.a.token}/"]
        said = " ".join(Client().get(page).text for page in pages).lower()
        return {way for way in ("pe hârtie", "prin link") if way in said}

    assert ways() == {"prin link"}
    desk.change(way="paper")
    assert ways() == {"pe hârtie"}
