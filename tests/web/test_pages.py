import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from sirag.web.games.models import Event, StoredGame
from tests.samples import MESSAGES, STRING
from tests.web.games import Online, text_of


def test_a_double_tap_plays_once(client):
    online = Online()
    for _ in range(2):
        client.post(online.url("A", "send/"), {"position": "H4", "word": "VENIT", "version": 0})
    assert len(online.state.history) == 1


def test_a_form_with_no_move_in_it_is_not_taken_for_a_pass(client):
    online = Online()
    assert client.post(online.url("A", "send/"), {"version": 0}).status_code == 400
    assert online.state.history == []


@pytest.mark.parametrize("page", ["", "check/?message=pas", "resign/", "send/", "confirm/"])
def test_get_and_head_change_nothing_and_the_link_always_gives_the_seat(page):
    online = Online()
    for method in (Client().get, Client().head):
        method(online.url("A", page))
    assert not Event.objects.exists()
    assert "E rândul tău, Ana" in text_of(Client().get(online.url("A")))


def test_a_shared_message_keeps_its_plus_and_never_holds_the_personal_link(client, settings):
    settings.PUBLIC_URL = "https://sirag.example.org"
    online = Online(moves=1)
    page = client.get(online.url("A", "?sent")).content.decode()
    links = [unescape(one) for one in re.findall(r'href="((?:https://wa|sms:|mailto:)[^"]+)', page)]
    assert len(links) == 4
    for link in links:
        query = parse_qs(urlsplit(link).query)
        (text,) = query.get("text") or query["body"]
        assert text == f"{MESSAGES[0]}\n{settings.PUBLIC_URL}{online.url('viewer')}"


def test_a_phone_number_is_seen_only_by_the_partner(client):
    online = Online(arbiter=True)
    client.post(online.url("A", "phone/"), {"phone": "0722 123 456"})
    seen = {role: "722123456" in text_of(Client().get(online.url(role))) for role in online.seat}
    assert seen == {"A": False, "B": True, "arbiter": False, "viewer": False}


def test_the_read_only_page_gives_no_other_link_away(client):
    online = Online(moves=2, arbiter=True)
    page = client.get(online.url("viewer")).content.decode()
    assert [role for role, seat in online.seat.items() if seat.token in page] == ["viewer"]


def test_my_games_puts_those_waiting_for_me_first_and_forgets_on_request(client):
    waiting, mine = Online(moves=1), Online(moves=2)
    for online in (mine, waiting):
        client.get(online.url("A"))
    page = client.get("/").content.decode()
    assert page.index(mine.url("A")) < page.index(waiting.url("A"))
    client.post("/forget/", {"token": mine.seat["A"].token})
    assert mine.url("A") not in client.get("/").content.decode()


def test_siblings_are_asked_who_holds_the_phone(client):
    online = Online()
    client.get(online.url("A"))
    assert "Ești Bogdan?" in text_of(client.get(online.url("B")))
    assert "Urmează Ana" in text_of(client.post(online.url("B", "its-me/"), follow=True))


def test_names_stay_text(client):
    answer = client.post("/new/", {"a": "<b>Ana", "b": "{{ 1 }}"}, follow=True)
    assert b"<b>Ana" not in answer.content
    assert "{{ 1 }}" in text_of(answer)


def test_there_is_no_free_chat(client):
    online = Online()
    client.post(online.url("A", "say/"), {"phrase": "ceva"})
    assert online.state.history == []


def test_english_is_one_tap_away(client):
    client.post("/preferences/", {"language": "en"})
    assert "Your turn, Ana!" in text_of(client.get(Online().url("A")))


def test_the_phone_that_started_a_game_finds_the_partners_link_until_the_partner_acts(client):
    links = client.post("/new/", {"a": "Ana", "b": "Bogdan", "string": STRING}).url
    online = Online.of(StoredGame.objects.get())
    assert links in text_of(client.get(online.url("A")))
    assert links not in text_of(Client().get(online.url("A")))
    online.play(*MESSAGES[:2])
    assert links not in text_of(client.get(online.url("A")))


def test_the_partner_is_told_of_a_doubted_word(client):
    online = Online()
    online.play("H8 TCV")
    assert "Nu găsesc în listă: TCV" in text_of(client.get(online.url("B")))
