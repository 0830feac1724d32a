"""What a server does for the coach on a phone, and fair strings."""

import random
from itertools import combinations

import pytest

from sirag.rules import Game, Move, TileString
from sirag.web.coach.likeness import are_alike
from sirag.web.desk.models import Pairing
from sirag.web.games.actions import playing
from sirag.web.hosting import worker
from sirag.web.pages.board import game_json
from tests.samples import MESSAGES, STRING, played, string_starting
from tests.web.contests import NAMES, Desk
from tests.web.games import Online, text_of
from tests.web.phones import Phone

SAME_OPENING = STRING[:14] + STRING[14:][::-1]


def is_live(game, wanted="move"):
    game = Game.start(TileString(game)) if isinstance(game, str) else game
    return Phone().post("/app/help", help=wanted, game=game_json(game)).json()["isLive"]


def rebuilt(start):
    """Another string, which gives the same first moves."""
    string = start + string_starting(start).tiles[:13:-1]
    assert not are_alike(STRING, string)
    return Game.start(TileString(string))


@pytest.mark.parametrize(
    ("address", "leads_to"), [("/practice/", "/#practice"), ("/puzzle/", "/#puzzle")]
)
def test_former_pages_lead_into_the_app(client, address, leads_to):
    assert client.get(address)["Location"] == leads_to


@pytest.mark.parametrize("page", ["hint/", "review/", "review/again/", "review/moves/"])
def test_former_pages_of_a_game_lead_to_it(client, page):
    game = Online(moves=31)
    assert client.get(game.url("A", page))["Location"] == game.url("A")


def test_no_review_while_a_game_with_the_same_opening_is_unfinished(client):
    finished, live = Online(moves=31, arbiter=True), Online(string=SAME_OPENING)
    address = finished.url("arbiter", "review/")
    assert is_live(played(), "review")
    assert "nu dă ajutor" in text_of(client.get(address, follow=True))
    playing.resign(live.a, 0)
    assert not is_live(played(), "review")
    assert b"data-review" in client.get(address).content


def test_an_arbiter_gets_no_review_of_a_game_in_play(client):
    page = client.get(Online(moves=4, arbiter=True).url("arbiter", "review/"), follow=True)
    assert ("s-a încheiat" in text_of(page), b"data-review" in page.content) == (True, False)


def test_a_stored_practice_game_is_not_live():
    Online(moves=2, practice_level=1)
    assert not is_live(STRING)


def test_no_help_at_a_live_position_rebuilt_on_another_string():
    live = Online(moves=2)
    copy = rebuilt("INETCUVTIVLLSS").play("H4", "VENIT").play("G5", "TIV")
    assert is_live(copy)
    live.play(MESSAGES[2])
    assert not is_live(copy)


def test_a_prepared_rounds_string_gets_no_help():
    assert not is_live(STRING)
    Desk(NAMES[:2]).post("rounds/", method="swiss", count=1, typed=SAME_OPENING)
    assert is_live(STRING)
    assert is_live(played(count=5))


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
def test_no_help_on_a_string_that_gives_nearly_the_same_game(string):
    Online(moves=4)
    assert is_live(string)


def test_no_help_with_a_first_rack_until_it_has_been_played():
    live = Online()
    assert is_live(shuffled_after(7, swapped(0, 1)))
    live.play("H4 VENIT")
    assert not is_live(shuffled_after(7))


def test_other_strings_are_not_alike():
    strings = [TileString.shuffled(seed).tiles for seed in range(100)]
    assert not any(are_alike(*two) for two in combinations(strings, 2))


@pytest.mark.parametrize("moves", [0, 2])
def test_no_review_of_a_live_position_rebuilt_on_another_string(moves):
    live = Online(moves=moves)
    copy = rebuilt("INETCUVTIVLLSS" if moves else "INETCUVAAAEEES").play("H4", "VENIT")
    copy = copy.play("G5", "TIV").make(Move()) if moves else copy
    assert is_live(copy, "review")
    live.play(MESSAGES[moves], MESSAGES[moves + 1])
    assert not is_live(copy, "review")


@pytest.mark.parametrize(
    "changes", [{"string": "ABC"}, {"moves": [{"position": "A1", "word": "ZZZ"}]}, {"moves": 3}]
)
def test_a_game_that_cannot_be_is_a_bad_request(changes):
    game = game_json(played(count=0)) | changes
    assert Phone().post("/app/help", help="move", game=game).status_code == 400


def test_one_button_draws_fair_strings():
    desk = Desk(NAMES[:2])
    unfair = "??" + STRING.replace("?", "")
    desk.post("rounds/", method="swiss", count=1, typed=unfair)
    assert b"<progress" in desk.post("rounds/fair/").content
    worker.judge_strings()
    assert "ambii jokeri" in text_of(desk.get("rounds/1/"))
    desk.post("rounds/fair/", redraw="")
    worker.judge_strings()
    pairing = Pairing.objects.get()
    assert (pairing.string != unfair, pairing.fairness["flaw"]) == (True, None)
    assert "Șirurile dau șanse egale" in text_of(desk.get("rounds/1/"))
