"""The deep search that a review asks a server for."""

import json

from sirag.web.hosting import worker
from sirag.web.jobs.models import Job
from sirag.web.pages.board import game_json
from tests.samples import played
from tests.web.contests import Desk
from tests.web.games import Online
from tests.web.phones import Phone


def search(turn, phone=None, **facts):
    return (phone or Phone()).post("/app/search", game=game_json(played()), turn=turn, **facts)


def test_the_endgame_is_solved_as_the_command_solves_it(sirag, tmp_path):
    assert search(29).json() == {"percent": 0}
    worker.search()
    before, file = played(count=29), tmp_path / "game.txt"
    file.write_text("\n".join([f"Șir: {before.string}", *map(str, before.turns)]), "utf-8")
    spread = json.loads(sirag("solve", file, "--json")[1])["spread"]
    found = search(29, isFirst=False).json()["found"]
    assert found["bestLead"] == before.totals["B"] - before.totals["A"] + spread
    assert found["line"]
    assert found["playedLead"] <= found["bestLead"]


def test_a_search_that_was_cut_short_claims_no_result(monkeypatch):
    reports = []
    monkeypatch.setattr("sirag.web.coach.engine_tasks._SECONDS_TO_LOOK_AHEAD", 0.2)
    monkeypatch.setattr(
        "sirag.web.helper.call", lambda task, *given, progress: task(*given, reports.append)
    )
    search(4)
    worker.search()
    found = search(4).json()["found"]
    assert (found["bestLead"], found["playedLead"]) == (None, None)
    assert 0 <= reports[0] < 1


def test_a_search_that_failed_says_so_and_can_be_asked_for_again():
    search(4)
    Job.objects.update(due_at=None)
    assert search(4, isFirst=False).status_code == 409
    assert search(4).json() == {"percent": 0}


def test_only_a_few_searches_wait():
    for turn in range(6):
        search(turn)
    assert "caut pentru alți jucători" in search(6).json()["detail"]
    assert Job.objects.filter(kind="search").count() == 6


def test_a_turn_that_the_game_lacks_is_a_bad_request():
    assert search(len(played().turns)).status_code == 400


def test_on_a_live_string_only_the_contests_own_arbiter_gets_one():
    desk = Desk().start()
    game = Online.of(desk.contest.games.get(string=played().string.tiles))
    for seat in ("", game.seat["A"].token, game.seat["arbiter"].token):
        assert "nu dă ajutor" in search(4, seat=seat).json()["detail"]
    stranger = Phone(Desk().client)
    assert search(4, stranger, seat=game.seat["arbiter"].token).status_code == 409
    assert not Job.objects.filter(kind="search").exists()
    assert search(4, Phone(desk.client), seat=game.seat["arbiter"].token).status_code == 200
