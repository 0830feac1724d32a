"""Starting a game, and finding it again."""

from datetime import date

import pytest
from django.test import Client

from sirag.web.games.days import number_of
from sirag.web.games.models import Seat, StoredGame
from tests.samples import MESSAGES, STRING
from tests.web.games import Online, text_of
from tests.web.phones import VENIT, Phone


def test_no_game_and_no_invitation_is_lost_by_starting_another():
    phone = Phone()
    started = [phone.start(), phone.start()]
    assert sorted(phone.games()["snapshots"], key=str) == sorted(started, key=str)
    assert started[0]["game"]["string"] != started[1]["game"]["string"]


def test_a_game_with_a_partner_on_paper_opens_at_once(clock):
    phone, last_day = Phone(), number_of(date(2027, 9, 1))
    started = phone.start("Bogdan", "Ana", string=STRING, partnerOnPaper=True, lastDay=last_day)
    assert (started["addresses"]["invitation"], started["days"]["last"]) == ("", last_day)
    assert "move" in phone.do(started["id"], "move", move=VENIT, forPartner=True)["may"]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"names": {"A": "Dan", "B": " "}}, "nume"),
        ({"names": {"A": "ana", "B": "Ana"}}, "la fel"),
        ({"partnerOnPaper": True}, "nume"),
        ({"string": STRING[:-1]}, "șir"),
        ({"lastDay": 0}, "a trecut"),
    ],
)
def test_a_game_that_cannot_start_gets_a_sentence(wrong, cause):
    answer = Phone().post("/app/start", **{"names": {"A": "", "B": "Ana"}, "me": "B"} | wrong)
    assert (answer.status_code, cause in answer.json()["detail"].lower()) == (409, True)
    assert not StoredGame.objects.exists()


def pages_of(phone):
    return {snapshot["addresses"]["page"] for snapshot in phone.games()["snapshots"]}


def test_the_links_of_every_game_that_a_grown_up_set_up_can_be_found(client):
    phone = Phone(client)
    pages = [client.post("/new/", {"a": "Ana", "b": name}).url for name in ("Dan", "Ilie")]
    assert pages_of(phone) == set(pages)
    own = Seat.objects.get(name="Dan").partner.get_absolute_url()
    phone.open(own)
    assert (pages_of(phone), len(phone.listed())) == (set(pages), 2)
    phone.games(forgotten=[own])
    assert pages_of(phone) == {pages[1]}
    phone.games(forgotten=phone.listed())
    assert phone.listed() == []


def test_that_phone_finds_the_partners_link_until_the_partner_acts(client):
    links = client.post("/new/", {"a": "Ana", "b": "Bogdan", "string": STRING}).url
    online = Online.of(StoredGame.objects.get())
    assert Phone(client).see(online.url("A"))["addresses"]["page"] == links
    assert online.seen_by("A")["addresses"]["page"] == ""
    online.play(*MESSAGES[:2])
    assert Phone(client).see(online.url("A"))["addresses"]["page"] == ""


def test_an_arbiter_finds_her_page_among_the_phones_games():
    online, phone = Online(arbiter=True), Phone()
    phone.client.get(online.url("arbiter"))
    assert pages_of(phone) == {online.url("arbiter")}


def test_names_stay_text():
    answer = Client().post("/new/", {"a": "<b>Ana", "b": "{{ 1 }}"}, follow=True)
    assert b"<b>Ana" not in answer.content
    assert "{{ 1 }}" in text_of(answer)
