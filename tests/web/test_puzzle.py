import json
import re
from datetime import UTC, date, datetime
from html import unescape

import pytest
import time_machine
from django.test import Client

from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game
from sirag.web.coach.exercises import Exercise
from sirag.web.coach.puzzle import puzzle_of, strings_of
from sirag.web.hosting import worker
from sirag.web.jobs.models import Job
from sirag.words import shelf
from tests.samples import string_starting
from tests.web.games import Online, text_of
from tests.web.practice import JSON

DAY = date(2031, 7, 1)


@pytest.fixture(autouse=True)
def traveller():
    with time_machine.travel(datetime(2031, 7, 1, 20, 50, tzinfo=UTC)) as moving:
        yield moving


def shown(address="/puzzle/"):
    Client().get(address)
    worker.practise()
    page = Client().get(address).content.decode()
    return json.loads(unescape(re.search('data-exercise="(.*?)"', page)[1]))


def test_all_get_the_same_puzzle_until_midnight_in_bucharest(client, traveller):
    assert b"<progress" in client.get("/puzzle/").content
    first = shown()
    Job.objects.all().delete()
    assert shown() == first
    traveller.shift(11 * 60)
    assert shown()["game"] != first["game"]
    assert shown("/puzzle/" + first["address"]) == first
    assert client.get("/puzzle/?day=2031-07-03")["Location"] == "/puzzle/"


def test_its_words_are_everyday_ones_and_its_last_hint_solves_it(client):
    given, puzzle = shown(), puzzle_of(DAY)
    words = [
        one.word for turn in (*puzzle.game.turns, puzzle.answer) for one in turn.breakdown.words
    ]
    assert len(words) > 4
    assert all(word in shelf.everyday_words() for word in words)
    page = client.get("/puzzle/", {"message": given["hints"][2]["move"]})
    assert "Bravo!" in text_of(page)
    reply = client.get("/puzzle/", {"message": "pas"}, headers=JSON).json()
    assert reply == {"line": "Hai să căutăm alt cuvânt.", "isSolved": False}


@pytest.mark.parametrize(
    ("text", "said", "solves"),
    [
        ("H4 VENIT", "Ai reușit: 40 de puncte!", True),
        ("8d venit", "Ai reușit", True),
        ("H4 VENITI", "42 de puncte, mai mult decât mine!", True),
        ("H8 VIN", "Bun, VIN face 20 de puncte! Poți ajunge la 40?", False),
        ("H4 VNEIT", "Nu știu cuvântul VNEIT. Încearcă altul!", False),
        ("H4 VIOLET", "Nu ai liter", False),
        ("<b>", "Nu pot citi", False),
    ],
)
def test_each_try_gets_an_answer(text, said, solves):
    game = Game.start(string_starting("INETCIV"))
    exercise = Exercise(game, game.play("H4", "VENIT").last_turn, Vocabulary(shelf.built_in()))
    reply = exercise.reply_to(text)
    assert said in reply.line
    assert bool(reply.solution) == solves


def test_an_indecent_word_is_not_praised():
    game = Game.start(string_starting("CURVAAA"))
    exercise = Exercise(game, game.play("H8", "AUR").last_turn, Vocabulary(shelf.built_in()))
    assert exercise.reply_to("H4 CURVA") == ("Hai să căutăm alt cuvânt.", None)


def test_the_puzzle_gives_way_to_a_live_game_on_its_tiles(client):
    first, (string, *others) = shown(), strings_of(DAY)
    Online(string=string.tiles[:14] + string.tiles[:13:-1])
    assert (first["game"]["string"], shown()["game"]["string"]) == (string.tiles, others[0].tiles)
    for other in others:
        Online(string=other.tiles)
    assert "Azi nu avem o provocare" in text_of(client.get("/puzzle/?hint=3"))
