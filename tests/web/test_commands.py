"""The app's one door for commands."""

import pytest
from django.db import transaction
from django.test import Client

from sirag.web.games.models import Event
from sirag.web.wordlists import store
from sirag.words import WordList
from tests.samples import MESSAGES
from tests.web.games import Online
from tests.web.phones import PASS, TIV, VENIT, Phone


def test_a_move_that_is_sent_twice_is_played_once():
    online = Online()
    for _ in range(2):
        online.do("A", "move", move=VENIT, version=0)
    assert len(online.state.history) == 1


def test_a_refusal_shows_the_game_so_that_a_phone_sees_that_its_move_had_arrived():
    online = Online(moves=2)
    answer = Phone().send(online.url("A"), "move", move=VENIT, version=0)
    assert (answer.status_code, len(online.state.history)) == (409, 2)
    assert answer.json()["snapshot"]["game"]["moves"][0] == VENIT | {"drawn": None}


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "move"},
        {"kind": "move", "move": None},
        {"kind": "move", "move": {"word": "VENIT"}},
        {"kind": "move", "move": {"position": "Z99", "word": "VENIT"}},
        {"kind": "move", "move": {"position": "H4", "word": "ȘIR"}},
        {"kind": "move", "move": VENIT, "version": "0"},
        {"kind": "away", "first": -1, "last": 10**9},
        {"kind": "phone", "phone": "0722123456", "forPartner": True},
        {"kind": "undo"},
    ],
)
def test_a_command_that_is_not_whole_is_not_taken_for_another(command):
    online = Online()
    answer = Phone().post(online.url("A", "command"), **{"version": 0} | command)
    assert (answer.status_code, list(answer.json()), online.state.history) == (400, ["detail"], [])


@pytest.mark.parametrize(
    ("kind", "facts", "cause"),
    [
        ("move", {"move": {"position": "H4", "word": "ZEBRA"}}, "Nu ai"),
        ("move", {"move": {"position": "H4", "word": ""}}, "litere"),
        ("move", {"move": VENIT | {"drawn": "AAAAA"}}, "acord"),
        ("admit", {"move": {"position": "A1", "word": "VENIT"}}, "H8"),
        ("correct", {"index": -1, "move": None}, "nu a fost jucat"),
        ("say", {"phrase": "ceva"}, "Alege"),
        ("phone", {"phone": "sună-mă"}, "0722 123 456"),
        ("name", {"name": "x" * 61}, "60"),
        ("name", {"name": "bogdan"}, "la fel"),
        ("add_arbiter", {"name": "Pop", "email": "pop@"}, "e-mail"),
        ("resign", {"forPartner": True}, "linkul"),
    ],
)
def test_what_cannot_be_done_gets_a_sentence(kind, facts, cause):
    online = Online()
    assert cause in online.refusal("A", kind, **facts)
    assert online.state.history == []


@pytest.mark.parametrize("page", ["", "open", "snapshot", "command", "resign/", "join", "reclaim"])
def test_get_and_head_change_nothing_and_the_link_always_gives_the_seat(page):
    online = Online()
    for method in (Client().get, Client().head):
        method(online.url("A", page))
    assert not Event.objects.exists()
    assert Phone().open(online.url("A"))["snapshot"]["me"] == "A"


@pytest.mark.parametrize("page", ["options/", "correct/", "arbiter/", "word/"])
def test_a_bookmark_of_one_of_a_games_pages_leads_to_the_game(client, page):
    online = Online()
    assert client.get(online.url("A", page)).url == online.url("A")


def test_a_strict_list_names_the_words_to_admit_and_only_those_are_asked_for():
    online = Online(word_list=store.add(WordList.of(["VIN"], "club")), may_look_up=False)
    assert Phone().send(online.url("A"), "move", move=VENIT).json()["words"] == ["VENIT"]
    asked = online.do("A", "admit", move=VENIT, words=["SALUT"])["request"]
    assert (asked["kind"], asked["words"]) == ("admission", ["VENIT"])
    assert online.do("B", "answer", agrees=True)["admitted"] == ["VENIT"]
    assert online.do("A", "move", move=VENIT)["awaited"] == ["B"]


def test_a_practice_game_is_handed_to_the_phone_and_not_played_here():
    online = Online(moves=2, practice_level=2)
    seen = online.seen_by("A")
    assert (seen["carrier"], seen["level"], seen["days"]) == ("practice", 2, None)
    assert online.refusal("A", "move", move=PASS)


def test_a_refusal_is_in_the_phones_language(client):
    client.post("/preferences/", {"language": "en"})
    assert Phone(client).refusal(Online().url("B"), "move", move=TIV) == "It is Ana's turn."


def finished(**settings):
    return Online(moves=len(MESSAGES), **settings)


def after(online, *commands):
    for role, kind, facts in commands:
        online.do(role, kind, **facts)
    return online


TAKE_BACK = ("B", "correct", {"index": 0, "move": None})
GAMES = {
    "playing": lambda: Online(moves=2),
    "asked": lambda: after(Online(moves=2, paper="B", arbiter=True), TAKE_BACK),
    "in mediation": lambda: after(Online(arbiter=True), ("A", "call_arbiter", {})),
    "with a new arbiter": lambda: after(Online(), ("A", "add_arbiter", {"name": "Pop"})),
    "by link": lambda: after(Online(moves=1, paper="B"), ("A", "go_by_link", {})),
    "resigned": lambda: after(Online(moves=1, paper="B"), ("A", "resign", {})),
}
COMMANDS = {
    "move": {"move": PASS},
    "resign": {},
    "confirm": {},
    "correct": {"index": 0, "move": None},
    "answer": {"agrees": True},
    "withdraw": {},
    "call_arbiter": {},
    "withdraw_call": {},
    "add_arbiter": {"name": "Bunica"},
    "go_by_link": {},
    "come_back": {},
    "rematch": {},
}


@pytest.mark.parametrize("for_partner", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_command_changes_the_game_exactly_where_the_snapshot_says_that_it_may(game, for_partner):
    online = GAMES[game]()
    seen, changed = online.seen_by("A"), set()
    for kind, facts in COMMANDS.items():
        with transaction.atomic():
            Phone().send(online.url("A"), kind, forPartner=for_partner, **facts)
            if online.seen_by("A")["stamp"] != seen["stamp"]:
                changed.add(kind)
            transaction.set_rollback(True)
    assert changed == set(seen["mayReport" if for_partner else "may"]) & set(COMMANDS)


def test_the_scores_are_confirmed_by_each_and_for_a_partner_on_paper():
    online = finished(paper="B")
    seen = online.do("A", "confirm")
    assert ("confirm" in seen["may"], "confirm" in seen["mayReport"]) == (False, True)
    seen = online.do("A", "confirm", forPartner=True)
    assert [seat["confirmation"] for seat in seen["seats"].values()] == ["yes", "reported"]
    assert seen["phase"] == "confirmed"


def test_a_partner_on_paper_may_be_written_down_with_the_letters_that_they_took():
    online = Online(moves=1, paper="B")
    online.do("A", "move", move=TIV | {"drawn": "SOT"}, forPartner=True)
    assert online.state.game.racks["B"] == "ROIPSOT"
