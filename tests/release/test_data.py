"""Each release's database and backup open whole, by the links that it gave out."""

import hashlib
import shutil
from types import SimpleNamespace

import pytest

from sirag.web.links import new_token
from tests.release.visitor import Visitor, shown_at
from tests.samples import MESSAGES, assert_holds
from tests.servers import Server, eventually

QUICK = [(1, "database")]
FORMAT_2 = [pytest.param((2, one), marks=pytest.mark.long) for one in ("database", "backup")]
EVERY = [*QUICK, pytest.param((1, "backup"), marks=pytest.mark.long), *FORMAT_2]


def upgraded_from(carriers):
    return pytest.mark.parametrize(
        "upgraded", carriers, indirect=True, ids=lambda one: "format {} {}".format(*one)
    )


@pytest.fixture
def upgraded(request, released, tmp_path):
    """Today's Sirag on a release's data, with its arbiter signed in."""
    number, carrier = request.param
    release, server = released(number), Server(tmp_path)
    if carrier == "database":
        shutil.copytree(release.folder / "data", tmp_path / "data")
    else:
        assert server.run("restore", release.folder / "backup.zip").returncode == 0
    with server:
        arbiter = Visitor(server)
        arbiter.press("/sign-in/", **release.made["arbiter"])
        yield SimpleNamespace(server=server, made=release.made, arbiter=arbiter)


def untagged(name):
    """The second release told namesakes apart by their years of birth, which are private."""
    return name.partition(" (20")[0]


def red_token(made, game_id):
    (token,) = (token for token, game in made["games"].items() if game["id"] == game_id)
    return token


def call(upgraded, game_id, action="", body=None):
    """As the red player."""
    token = red_token(upgraded.made, game_id)
    status, answer = upgraded.server.call(f"/api/games/{game_id}{action}", body, token)
    assert status == 200, answer
    return answer


def assert_the_links_open(server, made):
    for link, said in made["links"].items():
        assert untagged(said) in shown_at(server, link), link


def assert_a_phone_has_its_games(server, made):
    cookies = "; ".join(map("=".join, made["cookies"].items()))
    listed = Visitor(server).call("/app/games", cookies, held={})["snapshots"]
    kept = {f"/g/{token}/" for token in made["cookies"]["games"].split(".")}
    assert (len(kept), kept - {snapshot["id"] for snapshot in listed}) == (3, set())


def assert_the_game_is_the_same(now, then):
    assert_holds(now, then | {"names": now["names"]})
    assert all(
        now["names"][seat].startswith(untagged(name)) for seat, name in then["names"].items()
    )
    assert now["names"]["A"] != now["names"]["B"]


def assert_the_standings_are_the_same(arbiter, made):
    for contest, rows in made["standings"].items():
        shown = arbiter.rows(f"/desk/{contest}/standings/")
        # Places and games are left out: the first release gave a place to those who had left,
        # and counted a bye as a game.
        for _place, name, *_others, wins, spread, points in rows:
            child, merit = untagged(name), f" {wins} {spread} {points}"
            assert any(child in row and row.endswith(merit) for row in shown), (name, shown)


def assert_the_results_wait_as_they_did(arbiter, made):
    names = {game["id"]: " – ".join(game["names"].values()) for game in made["games"].values()}
    today = arbiter.rows("/desk/1/")
    for kind, said in {
        "accepted": "✓ acceptat",
        "handed": "400–300",
        "disputed": "diferă",
        "disputed, then erased": "diferă",
        "questioned": "diferă",
    }.items():
        pair = names[made["kinds"][kind]]
        assert [said in row for row in today if pair in row] == [True], (kind, today)


def assert_a_dispute_can_be_settled(arbiter, made):
    arbiter.press(made["pages"][made["kinds"]["disputed, then erased"]], scores="", A=400, B=300)
    assert sum("diferă" in row for row in arbiter.rows("/desk/1/")) == 2


@upgraded_from(EVERY)
def test_all_is_as_it_was_and_goes_on(upgraded):
    server, made, arbiter = upgraded.server, upgraded.made, upgraded.arbiter
    assert_the_links_open(server, made)
    assert_a_phone_has_its_games(server, made)
    for game in made["games"].values():
        # An invitation is no seat until it is taken up, as it is below.
        if game["id"] != made["kinds"].get("invitation"):
            assert_the_game_is_the_same(call(upgraded, game["id"]), game)
    assert_the_standings_are_the_same(arbiter, made)
    assert_the_results_wait_as_they_did(arbiter, made)

    assert_a_dispute_can_be_settled(arbiter, made)
    contested = red_token(made, made["kinds"]["playing"])
    assert server.call(f"/g/{contested}/snapshot")[1]["snapshot"]["contest"]["round"] == 1
    resigned = call(upgraded, made["kinds"]["playing"], "/resign", {"version": 3})
    assert (len(resigned["turns"]), resigned["winner"]) == (3, "B")


@upgraded_from(FORMAT_2)
def test_the_inbox_keeps_its_photos_and_what_was_read_can_be_saved(upgraded):
    inbox, arbiter = upgraded.made["inbox"], upgraded.arbiter
    digests = {
        one: hashlib.sha256(arbiter.open(one).content).hexdigest() for one in inbox["photos"]
    }
    assert (digests, len(digests)) == (inbox["photos"], 2)
    assert arbiter.open(inbox["unfiled"]).text.count("Stan") >= 6
    # An upgrade may have the worker read the folders again.
    eventually(lambda: "Mai am de citit" not in arbiter.open(inbox["page"]).text, 180)
    for game_id, page, count in inbox["read"]:
        arbiter.press(page, enter="")
        assert [turn["message"] for turn in call(upgraded, game_id)["turns"]] == MESSAGES[:count]


@upgraded_from(FORMAT_2)
def test_a_rematch_an_invitation_and_a_request_are_taken_up(upgraded):
    server, made = upgraded.server, upgraded.made
    rematch = Visitor(server).call(made["rematch_of"] + "command", kind="rematch", version=0)
    assert rematch["snapshot"]["id"] == made["rematch"]

    guest = red_token(made, made["kinds"]["invitation"])
    joined = Visitor(server).call(f"/g/{guest}/join", name="Toma", key=new_token())["snapshot"]
    assert [seat["name"] for seat in joined["seats"].values()] == ["Toma", "Sanda"]
    assert joined["game"]["string"] == made["games"][guest]["string"]
    assert server.call(f"/g/{guest}/open")[1]["kind"] == "taken"

    asked = made["kinds"]["asked"]
    number = call(upgraded, asked)["request"]["number"]
    assert call(upgraded, asked, f"/requests/{number}/withdraw", {})["request"] is None
