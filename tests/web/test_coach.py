import random
from importlib import import_module
from itertools import combinations, product

import pytest

from sirag.rules import TileString
from sirag.web.coach.likeness import are_alike
from sirag.web.coach.partner import answer_players
from sirag.web.desk.models import Pairing
from sirag.web.games.actions import consent, playing
from sirag.web.games.models import StoredGame
from sirag.web.hosting import worker
from sirag.web.jobs.models import Job
from sirag.web.notices.models import Notice
from tests.samples import MESSAGES, STRING, string_starting
from tests.web.contests import NAMES, Desk
from tests.web.games import Online, text_of
from tests.web.practice import JSON, practice_game

SAME_OPENING = STRING[:14] + STRING[14:][::-1]


def practise(client, level=1, string=STRING):
    return client.post("/practice/", {"name": "Ana", "level": level, "string": string}, follow=True)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_partner_answers_and_lets_a_move_be_taken_back(client, level, clock):
    practise(client, level)
    game = Online.of(StoredGame.objects.get())
    game.play("H4 VENIT")
    answer_players()
    assert game.state.game.turns[1].score > 0
    consent.ask_correction(game.a, 0, None, 2)
    answer_players()
    clock.live_until("07-04")
    assert (game.state.game.turns, Notice.objects.count()) == ((), 0)


def test_no_review_while_a_game_with_the_same_opening_is_unfinished(client):
    finished, live = Online(moves=31), Online(string=SAME_OPENING)
    assert "s-a încheiat" in text_of(client.post(live.url("A", "review/"), follow=True))
    assert "nu dă ajutor" in text_of(client.post(finished.url("A", "review/"), follow=True))
    playing.resign(live.a, 0)
    client.post(finished.url("A", "review/"))
    worker.coach()
    assert "VENIT" in text_of(client.get(finished.url("A", "review/moves/")))
    Online(string=SAME_OPENING)
    for page in ("review/", "review/?turn=2", "review/moves/", "review/again/?turn=2"):
        assert "nu dă ajutor" in text_of(client.get(finished.url("A", page), follow=True))
    client.post(finished.url("A", "review/moves/?turn=2"))
    assert not Job.objects.filter(kind="search").exists()


@pytest.mark.parametrize("role", ["A", "B", "viewer", "arbiter"])
def test_no_route_of_the_coach_helps_in_a_game_between_people(client, role):
    live = Online(moves=4, arbiter=True)
    for route in import_module("sirag.web.coach.urls").seat_urls:
        address = live.url(role, f"{route.pattern}?turn=1&hint=3")
        for send, headers in product((client.get, client.post), ({}, JSON)):
            answer = send(address, {"version": 4}, headers=headers)
            assert answer.status_code in (403, 405, 409) or answer["Location"] == live.url(role)
    assert (Job.objects.count(), len(live.state.history)) == (0, 4)


@pytest.mark.parametrize(
    "string", [STRING, SAME_OPENING, STRING[:7] + STRING[:6:-1]], ids=["same", "alike", "one rack"]
)
def test_a_hint_that_is_ready_is_held_back_once_its_tiles_are_live(client, string):
    practise(client)
    worker.practise()
    address = practice_game().url("A", "hint/?hint=3")
    assert "CUVINTE" in text_of(client.get(address))
    Online(string=string)
    assert "nu dă ajutor" in client.get(address, headers=JSON).json()["detail"]
    assert "nu dă ajutor" in text_of(client.get(address, follow=True))


def test_no_hint_and_no_answer_at_a_live_position_rebuilt_on_another_string(client):
    start = "INETCUVTIVLLSS"
    string = start + string_starting(start).tiles[:13:-1]
    live, copy = Online(moves=2), Online(string=string, practice_level=1)
    copy.play("H4 VENIT", "G5 TIV")
    assert client.get(copy.url("A", "hint/"), headers=JSON).status_code == 409
    live.play(MESSAGES[2])
    assert client.get(copy.url("A", "hint/"), headers=JSON).status_code == 200
    copy.play("pas")
    Online(moves=2)
    answer_players()
    assert copy.state.game.resigner == "B"


def test_a_prepared_rounds_string_is_refused_and_stops_a_practice_game(client):
    practise(client)
    Desk(NAMES[:2]).post("rounds/", method="swiss", count=1, typed=SAME_OPENING)
    assert "nu dă ajutor" in text_of(practise(client))
    game = Online.of(StoredGame.objects.get())
    game.play("H4 VENIT")
    answer_players()
    assert (len(game.state.game.turns), game.state.status) == (1, "over")
    page = text_of(client.get(game.url("A")))
    assert "Trebuie să mă opresc: doi jucători au acum o partidă adevărată" in page
    assert "Ai câștigat" not in page


def swapped(one, other):
    tiles = list(STRING)
    tiles[one], tiles[other] = tiles[other], tiles[one]
    return "".join(tiles)


def shuffled_after(count, start=STRING):
    return start[:count] + "".join(random.Random(1).sample(STRING[count:], 100 - count))


@pytest.mark.parametrize(
    "string",
    [
        *(swapped(0, 1), swapped(6, 7), swapped(13, 14), swapped(0, 99)),
        *(STRING[1:] + STRING[0], STRING[7:14] + STRING[:7] + STRING[14:]),
        shuffled_after(14, swapped(0, 1)),
        shuffled_after(21, swapped(13, 14)),
    ],
)
def test_no_practice_on_a_string_that_gives_nearly_the_same_game(client, string):
    Online(moves=4)
    assert "nu dă ajutor" in text_of(practise(client, string=string))


def test_no_practice_with_a_first_rack_until_it_has_been_played(client):
    live = Online()
    assert "nu dă ajutor" in text_of(practise(client, string=shuffled_after(7, swapped(0, 1))))
    live.play("H4 VENIT")
    assert "nu dă ajutor" not in text_of(practise(client, string=shuffled_after(7)))


def test_other_strings_are_not_alike():
    strings = [TileString.shuffled(seed).tiles for seed in range(100)]
    assert not any(are_alike(*two) for two in combinations(strings, 2))


def test_a_fresh_string_that_happens_to_be_live_is_drawn_again(client, monkeypatch):
    Online()
    draws = [TileString.shuffled(1), TileString(STRING)]
    monkeypatch.setattr(TileString, "shuffled", draws.pop)
    assert ("nu dă ajutor" in text_of(practise(client, 2, string="")), draws) == (False, [])


@pytest.mark.parametrize("moves", [0, 2])
def test_no_review_of_a_live_position_rebuilt_on_another_string(client, moves):
    start = "INETCUVTIVLLSS" if moves else "INETCUVAAAEEES"
    live, copy = Online(moves=moves), Online(string=start + string_starting(start).tiles[:13:-1])
    assert not are_alike(STRING, copy.state.stored.string)
    copy.play("H4 VENIT", "G5 TIV" if moves else "pas", "pas")
    playing.resign(copy.a, 3)
    assert "nu dă ajutor" in text_of(client.post(copy.url("A", "review/"), follow=True))
    live.play(MESSAGES[moves], MESSAGES[moves + 1])
    client.post(copy.url("A", "review/"))
    worker.coach()
    assert "de care este sigur" in text_of(client.get(copy.url("A", "review/moves/")))


def test_yes_from_the_built_in_list_is_not_green(client):
    answer = client.get(Online().url("A", "word/?word=venit"))
    assert "VENIT este în lista lui Șirag, dar ea nu este cea oficială" in text_of(answer)
    assert b"card good" not in answer.content


def test_one_button_draws_fair_strings():
    desk = Desk(NAMES[:2])
    unfair = "??" + STRING.replace("?", "")
    desk.post("rounds/", method="swiss", count=1, typed=unfair)
    assert b"<progress" in desk.post("rounds/fair/").content
    worker.coach()
    assert "ambii jokeri" in text_of(desk.get("rounds/1/"))
    desk.post("rounds/fair/", redraw="")
    worker.coach()
    pairing = Pairing.objects.get()
    assert (pairing.string != unfair, pairing.fairness["flaw"]) == (True, None)
    assert "Șirurile dau șanse egale" in text_of(desk.get("rounds/1/"))
