import json
import re

import pytest

from sirag.web.games.actions import playing
from sirag.web.hosting import worker
from sirag.web.jobs.models import Job
from sirag.words import shelf
from tests.web.games import Online, text_of
from tests.web.practice import JSON


def reviewed(client, game):
    client.post(game.url("A", "review/"))
    worker.coach()
    return game


@pytest.fixture
def game(client):
    return reviewed(client, Online(moves=31))


def test_it_starts_with_what_went_well_and_counts_no_misses(client, game):
    page = client.get(game.url("A", "review/"))
    best = max(game.state.game.turns[::2], key=lambda turn: turn.score)
    assert "Ce ți-a ieșit bine" in text_of(page)
    assert f'aria-label="{best.word.upper()}"' in page.content.decode()
    assert "ratate" not in text_of(page)


def test_a_word_that_the_list_lacks_is_not_praised(client):
    game = Online()
    game.play("H4 VNEIT", "pas")
    playing.resign(game.a, 2)
    assert "ieșit bine" not in text_of(client.get(reviewed(client, game).url("A", "review/")))


def test_three_turns_can_be_tried_again_one_after_another(client, game):
    review = game.url("A", "review/")
    turns = re.findall(r'href="again/\?turn=(\d+)"', client.get(review).content.decode())
    assert len(turns) == 3
    for turn, onwards in zip(turns, [f"?turn={one}" for one in turns[1:]] + [review], strict=True):
        page = client.get(f"{review}again/", {"turn": turn, "hint": 3}).content.decode()
        move = re.search(r'name="message"[^>]* value="(.*?)"', page)[1]
        assert move.split()[1].upper() in shelf.everyday_words()
        solved = client.get(f"{review}again/", {"turn": turn, "message": move})
        assert "Bravo!" in text_of(solved)
        assert f'main wide" href="{onwards}"' in solved.content.decode()
    assert client.get(f"{review}again/?turn=99")["Location"] == review


def test_a_try_that_beats_the_move_played_is_told_so(client):
    game = Online()
    game.play("H8 CU", "pas")
    playing.resign(game.a, 2)
    address = reviewed(client, game).url("A", "review/again/?turn=1&message=H8+VIN")
    line = client.get(address, headers=JSON).json()["line"]
    assert line == "20 de puncte, mai mult decât în partidă! Poți ajunge la 94?"


def test_the_full_table_has_every_turn_and_is_a_viewers_review(client, game):
    for role, address in (("A", "review/moves/?turn=3&show=0"), ("viewer", "review/")):
        page = text_of(client.get(game.url(role, address), follow=True))
        assert all(str(turn.move) in page for turn in game.state.game.turns)


def test_the_endgame_is_solved_as_the_command_solves_it(client, game, sirag, tmp_path):
    address = game.url("A", "review/moves/?turn=29")
    assert "Rezolvă finalul" in text_of(client.get(address))
    assert b"<progress" in client.post(address, follow=True).content
    worker.search()
    before, file = game.state.game.rewound(29), tmp_path / "game.txt"
    file.write_text("\n".join([f"Șir: {before.string}", *map(str, before.turns)]), "utf-8")
    spread = json.loads(sirag("solve", file, "--json")[1])["spread"]
    lead = before.totals["B"] - before.totals["A"] + spread
    winner = "Bogdan" if lead > 0 else "Ana"
    assert f"joacă perfect: {winner} +{abs(lead)}." in text_of(client.get(address))
    assert b'ahead=0#step-by-step" aria-current' in client.get(address + "&ahead=0").content


def test_a_search_that_was_cut_short_claims_no_result(client, game, monkeypatch):
    reports = []
    monkeypatch.setattr("sirag.web.coach.engine_tasks._SECONDS_TO_LOOK_AHEAD", 0.2)
    monkeypatch.setattr(
        "sirag.web.helper.call", lambda task, *given, progress: task(*given, reports.append)
    )
    address = game.url("B", "review/moves/?turn=4")
    client.post(address)
    worker.search()
    page = text_of(client.get(address))
    assert ("N-am putut vedea toate variantele" in page, "perfect" in page) == (True, False)
    assert 0 <= reports[0] < 1


def test_only_a_few_searches_wait(client, game):
    for turn in range(6):
        client.post(game.url("A", f"review/moves/?turn={turn}"))
    page = client.post(game.url("A", "review/moves/?turn=6"), follow=True)
    assert "caut pentru alți jucători" in text_of(page)
    assert Job.objects.filter(kind="search").count() == 6
