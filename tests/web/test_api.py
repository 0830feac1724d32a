import json
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from tests.samples import GAMES, STRING, assert_holds, twin
from tests.web.games import Online
from tests.web.phones import Phone


def call(path, body=None, token=""):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if body is None:
        return Client().get(f"/api/games{path}", headers=headers)
    return Client().post(f"/api/games{path}", json.dumps(body), "application/json", headers=headers)


def move(online, role, message, version, **more):
    body = {"message": message, "version": version, **more}
    return call(f"/{online.id}/moves", body, online.seat[role].token)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_gives_its_twin(name):
    expected = twin(name)
    started = call("", {"a": "Ana", "b": "Bogdan", "string": expected["string"]})
    assert started.status_code == 201
    path, tokens = f"/{started.json()['id']}", started.json()["tokens"]
    for version, turn in enumerate(expected["turns"]):
        body = {"message": turn["message"], "version": version, "insist": True}
        assert call(f"{path}/moves", body, tokens[turn["player"]]).status_code == 200
    version = len(expected["turns"])
    assert_holds(call(path, token=tokens["A"]).json(), expected | {"status": "over"})
    answers = [
        call(f"{path}/confirm", {"version": version}, tokens[seat]).json() for seat in "AABB"
    ]
    assert [one["status"] for one in answers] == ["over", "over", "confirmed", "confirmed"]
    assert answers[-1]["version"] == version


def test_a_fresh_game_has_three_working_links(client):
    links = call("", {"a": "Ana", "b": "Bogdan"}).json()["links"]
    assert len(set(links.values())) == 3
    assert [Phone().open(link)["snapshot"]["me"] for link in links.values()] == ["A", "B", None]


def test_a_bad_string_says_what_is_missing_and_extra():
    answer = call("", {"a": "Ana", "b": "Bogdan", "string": "K" + STRING[1:]})
    assert (answer.status_code, answer.json()["missing"], answer.json()["extra"]) == (422, "I", "K")


@pytest.mark.parametrize(
    "body", [{}, {"a": " ", "b": "B"}, {"a": "x" * 61, "b": "B"}, {"a": 1, "b": []}]
)
def test_bad_json_gets_a_sentence(body):
    answer = call("", body)
    assert answer.status_code == 422
    assert isinstance(answer.json()["detail"], str)


def test_only_this_games_tokens_open_it():
    online, other = Online(), Online()
    for page in ("", "/sheet.pdf", "/sheet.png"):
        path = f"/{online.id}{page}"
        assert call(path, token=online.seat["B"].token).status_code == 200
        assert call(path).status_code == call(path, token="x" * 22).status_code == 401
        assert call(path, token=other.seat["A"].token).status_code == 404
    assert move(online, "viewer", "H4 VENIT", 0).status_code == 404


def test_stale_and_out_of_turn_moves_change_nothing():
    online = Online(moves=2)
    assert move(online, "A", "9F UMAN", 1).status_code == 409
    assert move(online, "A", "9F UMAN", 3).status_code == 409
    assert move(online, "B", "8D SPOIT", 2).status_code == 409
    assert move(online, "B", "9F UMAN", 2, for_partner=True).status_code == 409
    assert call(f"/{online.id}/confirm", {"version": 2}, online.seat["A"].token).status_code == 409
    assert online.state.version == 2


@pytest.mark.parametrize(("first", "again"), [("H4 VENIT", "h4 venit 40"), ("pas", "PAS")])
def test_a_retry_is_not_played_again(first, again):
    online = Online()
    answers = [move(online, "A", message, 0) for message in (first, again)]
    assert [(one.status_code, one.json()["version"]) for one in answers] == [(200, 1), (200, 1)]
    assert move(online, "A", "H8 VIN", 0).status_code == 409
    assert move(online, "B", first, 0).status_code == 409


@pytest.mark.parametrize(
    ("message", "kind"), [("A1 VENIT", "illegal"), ("salut", "unreadable"), ("H4 VENIT 1", "score")]
)
def test_an_unplayable_move_gets_findings_and_changes_nothing(message, kind):
    online = Online()
    answer = move(online, "A", message, 0)
    assert (answer.status_code, answer.json()["findings"][0]["kind"]) == (422, kind)
    assert online.state.history == []


def racing(*calls):
    start = Barrier(len(calls))

    def run(one):
        start.wait()
        try:
            return one()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


@pytest.mark.django_db(transaction=True)
def test_of_two_moves_that_answer_one_version_one_is_played():
    for _ in range(5):
        online = Online()
        answers = racing(
            lambda online=online: move(online, "A", "H4 VENIT", 0),
            lambda online=online: move(online, "A", "H8 VIN", 0),
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert len(online.state.history) == 1


def test_the_documentation_loads_nothing_from_another_host(client):
    page = client.get("/api/docs").content.decode()
    assert "swagger" in page
    assert "https://" not in page
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert [client.head(file).status_code for file in files] == [200] * 4
    assert "/api/games/{id}/moves" in client.get("/api/openapi.json").json()["paths"]


def test_a_wrong_method_or_an_empty_body_is_answered_in_json(client):
    wrong = client.get("/api/games")
    assert (wrong.status_code, wrong["Allow"], list(wrong.json())) == (405, "POST", ["detail"])
    for body, place in (("", "body:"), ('{"a": "Ana"}', "b:")):
        answer = client.post("/api/games", body, content_type="application/json")
        assert answer.json()["detail"].startswith(place)
