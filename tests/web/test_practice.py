"""Practice as a child has it: one tap, hints, taking back, and an end with no paperwork."""

import random
from datetime import timedelta

import pytest
from django.db.models import F

from sirag.engine.levels import Level
from sirag.rules import Player, TileString
from sirag.rules.tiles import VOWELS, without
from sirag.web.coach.kind_strings import AWKWARD, kind_string
from sirag.web.games.actions import playing
from sirag.web.games.models import StoredGame
from sirag.web.hosting import worker
from sirag.web.jobs.models import Job
from sirag.words import shelf
from tests.samples import STRING, string_starting
from tests.web.games import Online, text_of
from tests.web.practice import JSON, practice_game


def hints_in(client, game, role="A"):
    return client.get(game.url(role, "hint/"), headers=JSON)


def test_one_tap_starts_a_game_and_a_second_tap_finds_it_again(client):
    assert b'<form method="post" action="/practice/">' in client.get("/").content
    page = client.post("/practice/", follow=True)
    assert "E rândul tău!" in text_of(page)
    client.post("/practice/")
    stored = StoredGame.objects.get()
    assert (stored.practice_level, stored.names["A"]) == (Level.FOLLOWING, "Eu")


def test_practice_takes_the_phones_name_and_never_asks_who_plays(client):
    client.post("/practice/", follow=True)
    unnamed, friendly = practice_game(), Online()
    assert "E rândul tău, Ana" in text_of(client.get(friendly.url("A")))
    assert "E rândul tău!" in text_of(client.get(unnamed.url("A")))
    client.post("/practice/", {"level": Level.EASY})
    assert practice_game().seat["A"].name == "Ana"


@pytest.mark.parametrize("colour", "AB")
def test_a_kind_string_has_a_word_in_the_first_rack_and_no_hard_stretch(colour):
    words = [word for word in shelf.everyday_words().text().decode().split() if len(word) == 5]
    for seed in range(20):
        tiles = kind_string(random.Random(seed), Player(colour)).tiles
        rack = tiles[:7] if colour == "A" else tiles[7:14]
        assert any(not without(word, rack) for word in words)
        assert set(tiles[:25]).isdisjoint(AWKWARD)
        assert all(2 <= sum(map(tiles[at : at + 8].count, VOWELS)) <= 5 for at in range(14, 93))


def test_strings_are_kind_until_the_first_win(client, monkeypatch):
    monkeypatch.setattr(TileString, "shuffled", lambda: TileString(STRING))
    strings = []
    for loser in "ABA":
        client.post("/practice/", follow=True)
        game = practice_game()
        strings.append(game.state.stored.string)
        playing.resign(game.a if loser == "A" else game.b, 0)
    assert [one == STRING for one in strings] == [False, False, True]


def test_three_hints_lead_to_a_move_that_can_be_played(client):
    client.post("/practice/", {"string": STRING})
    game = practice_game()
    assert hints_in(client, game).json() == {"version": 0, "hints": [], "hasFailed": False}
    worker.practise()
    where, letters, word = hints_in(client, game).json()["hints"]
    assert where["line"] == "Aici încape un cuvânt de 7 litere: de la H2 spre dreapta."
    assert (where["squares"], where["tiles"]) == (list(range(106, 113)), "")
    assert (letters["line"], letters["letters"]) == ("Folosește literele C, E, I, N, T, U, V.", [])
    assert word["line"] == "Cuvântul este CUVINTE: 94 de puncte."
    assert word["letters"] == [[106 + at, letter] for at, letter in enumerate("CUVINTE")]

    pages = [client.get(game.url("A", f"hint/?hint={step}")) for step in (1, 2, 3)]
    assert [page.content.count(b' pointed"') for page in pages] == [7, 7, 0]
    assert b'value="H2 CUVINTE"' in pages[2].content

    game.play(word["move"])
    assert hints_in(client, game).status_code == 409
    worker.practise()
    assert len(hints_in(client, game).json()["hints"]) == 3


def test_a_hint_is_for_the_position_that_asked_for_it(client):
    client.post("/practice/", {"string": STRING})
    game = practice_game()
    game.play("H8 CU")
    worker.practise()
    assert b"CUVINTE" in bytes(Job.objects.get(key=f"hint:{game.id}:0").result)


def test_a_hint_that_failed_says_so_and_is_tried_again_a_minute_later(client):
    client.post("/practice/")
    game = practice_game()
    Job.objects.update(due_at=None)
    assert hints_in(client, game).json()["hasFailed"]
    assert "peste un minut" in text_of(client.get(game.url("A", "hint/")))
    Job.objects.update(asked_at=F("asked_at") - timedelta(seconds=61))
    assert not hints_in(client, game).json()["hasFailed"]


def test_with_no_word_the_hint_is_to_pass(client):
    client.post("/practice/", {"string": string_starting("BBGGHJX").tiles})
    worker.practise()
    (hint,) = hints_in(client, practice_game()).json()["hints"]
    assert "„Pas”" in hint["line"]


@pytest.mark.parametrize("colour", "AB")
def test_a_move_is_taken_back_at_once_with_the_answer_to_it(client, colour):
    client.post("/practice/", {"colour": colour})
    game = practice_game()
    worker.practise()
    before = game.state.game
    game.play(hints_in(client, game, colour).json()["hints"][2]["move"])
    worker.practise()
    assert len(game.state.game.turns) == len(before.turns) + 2
    page = client.post(game.url(colour, "take-back/"), {"version": game.state.version}, follow=True)
    assert (game.state.game, before.next) == (before, colour)
    assert "de acord" not in text_of(page)


def test_between_people_nothing_is_taken_back_without_consent(client):
    game = Online(moves=2)
    page = client.post(game.url("A", "take-back/"), {"version": 2}, follow=True)
    assert "doar dacă amândoi" in text_of(page)
    assert len(game.state.history) == 2


def test_a_finished_game_waits_for_nobody(client):
    game = Online(moves=31, practice_level=Level.EASY)
    assert (game.state.awaited, game.state.phase.is_settled) == ((), True)
    page = client.get(game.url("A"))
    assert b"confirm/" not in page.content
    assert "Trebuie să mă opresc" not in text_of(page)
