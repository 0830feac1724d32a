"""The API can bring any game to its end."""

import pytest

from sirag.web.wordlists import store
from sirag.words import WordList
from tests.samples import MESSAGES, STRING, assert_holds
from tests.web.games import Online
from tests.web.test_api import call, move


def act(online, role, path, **body):
    return call(f"/{online.id}/{path}", body, online.seat[role].token)


@pytest.mark.parametrize("version", [-1, -2, 10**30])
def test_a_version_that_never_was_is_stale(version):
    assert move(Online(), "A", "H4 VENIT", version).status_code == 409


@pytest.mark.parametrize(("agree", "word"), [(True, "VNEIT"), (False, "VENIT")])
def test_a_correction_is_seen_and_answered(agree, word):
    online = Online(moves=1)
    act(online, "A", "requests/correction", version=1, turn=1, player="A", message="H4 VNEIT")
    game = call(f"/{online.id}", token=online.seat["B"].token).json()
    assert_holds(game, {"phase": "proposal", "awaited": ["B"], "status": "playing"})
    asked = {"kind": "change", "asker": "A", "move": "H4 VNEIT", "doubted": ["VNEIT"], "turn": 1}
    assert_holds(game["request"], asked)
    answering = f"requests/{game['request']['number']}/answer"
    assert act(online, "A", answering, version=1, agree=True).status_code == 409
    game = act(online, "B", answering, version=1, agree=agree).json()
    assert (game["request"], game["turns"][0]["word"]) == (None, word)
    assert move(online, "B", "PAS", game["version"]).status_code == 200


def test_taking_back_shows_what_is_lost_and_can_be_withdrawn():
    online = Online(moves=3)
    asked = act(online, "B", "requests/correction", version=3, turn=1, player="B").json()["request"]
    assert_holds(asked, {"taken_back": MESSAGES[1:3], "totals": {"A": 40, "B": 0}})
    assert act(online, "B", "requests/4/withdraw", for_partner=False).json()["request"] is None


def test_a_word_is_admitted():
    online = Online(word_list=store.add(WordList.of(["TIV"], "mica")))
    assert move(online, "A", "H4 VENIT", 0).status_code == 422
    asked = act(online, "A", "requests/admission", version=0, message="H4 VENIT").json()["request"]
    assert (asked["kind"], asked["words"]) == ("admit", ["VENIT"])
    act(online, "B", "requests/1/answer", version=0, agree=True)
    assert move(online, "A", "H4 VENIT", 0).status_code == 200


def test_the_arbiter_is_called_and_rules_by_the_link_that_the_api_gave(client):
    started = call("", {"a": "Ana", "b": "Bogdan", "string": STRING, "arbiter": "Dl Pop"}).json()
    path, token = f"/{started['id']}", started["tokens"]["A"]
    assert call(f"{path}/arbiter", {}, token).json()["called_by"] == "A"
    assert call(f"{path}/moves", {"message": "pas", "version": 0}, token).status_code == 409
    assert call(f"{path}/arbiter/withdraw", {}, token).json()["phase"] == "playing"
    ruling = {"kind": "award", "player": "B", "reason": "x", "events": 2}
    client.post(started["links"]["arbiter"] + "rule/", ruling)
    assert_holds(call(path, token=token).json(), {"winner": "B", "phase": "ruled", "awaited": []})


def test_a_request_to_play_on_with_other_letters_names_them():
    change = {"turn": 1, "player": "A", "message": "H4 VENIT 40. CU+ETMAS", "as_played": True}
    game = act(Online(moves=1), "A", "requests/correction", version=1, **change).json()
    assert game["request"]["drawn"] == "ETMAS"
