"""What each seat is told of a game, and the list of a phone's games."""

from datetime import date

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from sirag.web.desk.actions import players
from sirag.web.games.actions import playing
from tests.web.contests import NAMES, Desk
from tests.web.games import Online
from tests.web.phones import VENIT, Phone, period


def test_contacts_are_not_for_those_who_watch():
    online = Online(arbiter=True)
    online.do("A", "phone", phone="0722 123 456")
    partners = online.seen_by("B")
    assert partners["seats"]["A"]["phone"] == "+40722123456"
    assert partners["arbiter"]["email"] == "arbitru@example.org"
    watched = str(online.seen_by("viewer"))
    assert ("722123456" in watched, "@" in watched) == (False, False)


@pytest.mark.parametrize(
    ("role", "known"), [("viewer", {"viewer"}), ("A", {"A", "viewer"}), ("arbiter", {"arbiter"})]
)
def test_a_snapshot_gives_no_other_seat_away(role, known):
    online = Online(moves=2, arbiter=True)
    seen = str(online.seen_by(role))
    assert {role for role, seat in online.seat.items() if seat.token in seen} == known


def test_the_link_under_a_message_is_the_read_only_one_at_the_public_address(settings):
    settings.PUBLIC_URL = "https://sirag.example.org"
    online = Online(moves=1)
    addresses = online.seen_by("A")["addresses"]
    assert addresses["partner"] == settings.PUBLIC_URL + online.url("viewer")
    assert addresses["own"] == settings.PUBLIC_URL + online.url("A")


def test_it_opens_my_seat_even_while_nobody_may_watch():
    game, bogdans, stranger = Desk().start(shared=True).game(), Phone(), Phone()
    seen = game.seen_by("A")
    assert (seen["contest"]["sharesString"], seen["addresses"]["viewer"]) == (True, "")
    bogdans.open(game.url("B"))
    assert bogdans.open(seen["addresses"]["partner"])["snapshot"]["me"] == "B"
    assert "nu poate fi privită încă" in stranger.open(game.url("viewer"))["detail"]
    assert stranger.client.get(game.url("viewer", "snapshot")).status_code == 404
    assert stranger.games([{"id": game.url("viewer"), "stamp": ""}])["snapshots"] == []


def test_the_link_of_a_contests_arbiter_opens_nothing_in_the_app():
    game, phone = Desk().start().game(), Phone()
    assert phone.open(game.url("arbiter")) == {"kind": "page"}
    assert phone.games([{"id": game.url("arbiter"), "stamp": ""}])["snapshots"] == []


def test_a_contests_game_tells_its_round_and_why_it_ended():
    game = Desk(NAMES[:2]).start().game()
    players.withdraw(game.pairing.b)
    seen = game.seen_by("A")
    assert (seen["contest"]["name"], seen["contest"]["round"]) == ("Cupa Verii", 1)
    assert seen["game"]["stop"] == {"ending": "ruled", "winner": "A"}
    assert "se retrage" in seen["rulings"][-1]["reason"]
    assert "name" not in seen["may"]


def test_a_partner_who_plays_by_link_is_not_said_to_play_on_paper():
    desk = Desk(NAMES[:2], way="link", pocket_address="https://club.example/sirag/").start()
    assert desk.game().seen_by("A")["seats"]["B"]["way"] == "link"
    desk.change(way="paper")
    assert desk.game().seen_by("A")["seats"]["B"]["way"] == "paper"


def test_the_news_is_what_the_partner_did_since_my_last_move():
    online = Online()
    online.do("B", "say", phrase="hello")
    online.do("A", "move", move=VENIT)
    online.do("A", "correct", index=0, move=None)
    online.do("B", "answer", agrees=False)
    online.do("B", "say", phrase="soon")
    said = {"kind": "said", "by": "B", "phrase": "soon"}
    assert online.seen_by("A")["news"] == [{"kind": "refused", "by": "B"}, said]


CHANGES = {
    "a move": lambda desk: desk.game().do("A", "move", move={"position": "", "word": ""}),
    "a number": lambda desk: desk.game().do("A", "phone", phone="0722123456"),
    "a camp": lambda desk: desk.game().do(
        "A", "away", **period(date(2027, 7, 5), date(2027, 7, 9))
    ),
    "a setting": lambda desk: desk.change(may_look_up=False),
    "the arbiter's address": lambda desk: desk.change(arbiter_email="nou@example.org"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_an_open_game_learns_cheaply_that_nothing_has_changed(
    clock, client, django_assert_max_num_queries, change
):
    desk = Desk(NAMES[:2]).start()
    game = desk.game()
    address = game.url("B", f"snapshot?stamp={game.seen_by('B')['stamp']}")
    with django_assert_max_num_queries(5):
        assert client.get(address).status_code == 204
    CHANGES[change](desk)
    assert client.get(address).status_code == 200


def test_the_cookie_brings_back_what_the_phones_storage_lost():
    phone, games = Phone(), [Online(moves=1), Online(moves=2)]
    held = [phone.open(game.url("A"))["snapshot"] for game in games]
    assert phone.games(held) == {"snapshots": [], "gone": []}
    assert sorted(phone.games()["snapshots"], key=str) == sorted(held, key=str)


def test_and_the_storage_brings_back_what_the_cookie_lost():
    phone, online = Phone(), Online()
    phone.games([online.seen_by("A")])
    assert phone.listed() == [online.url("A")]


def test_a_forgotten_game_stays_forgotten_and_a_replaced_link_is_gone():
    phone, friendly, contested = Phone(), Online(), Desk(NAMES[:2]).start().game()
    held = phone.open(contested.url("A"))["snapshot"]
    phone.open(friendly.url("A"))
    players.replace_link(contested.pairing.a)
    answer = phone.games([held], forgotten=[friendly.url("A")])
    assert (answer, phone.listed()) == ({"snapshots": [], "gone": [contested.seat["A"].token]}, [])


def test_a_game_that_is_played_on_a_phone_is_not_also_watched_there():
    phone, online = Phone(), Online()
    for role in ("viewer", "B"):
        phone.open(online.url(role))
    assert phone.listed() == [online.url("B")]


def test_the_list_takes_as_many_queries_for_many_games_as_for_few():
    phone, counts = Phone(Client()), []
    for _ in range(3):
        ended = Online(moves=2, arbiter=True)
        playing.resign(ended.a, 2)
        for game in (ended, Desk().start(shared=True).game()):
            phone.open(game.url("A"))
        phone.start()
        phone.client.post("/new/", {"a": "Ana", "b": "Dan"})
        with CaptureQueriesContext(connection) as queries:
            listed = phone.listed()
        counts.append(len(queries))
    assert (len(listed), len(set(counts))) == (12, 1)
