"""What the release offered still works, and what it made still opens."""

import html
import json
import re
import shutil
import urllib.parse
import urllib.request

import pytest

from tests.samples import MESSAGES, assert_holds
from tests.servers import Server

OF_THE_GAME = ("string", "names", "turns", "totals", "racks", "next", "final", "winner", "ending")


def test_its_game_files_and_sheets_give_the_same_games(released, sirag):
    for name, then in released.made["files"].items():
        now = json.loads(sirag("check", released.folder / name, "--json")[1])
        assert set(then) <= set(now), name
        assert_holds(now, {key: then[key] for key in (*OF_THE_GAME, "check_code", "findings")})


def test_its_game_file_is_played_on(released, sirag, tmp_path):
    file = shutil.copy(released.folder / "typed.txt", tmp_path)
    assert sirag("move", file, "G5 TIV")[:2] == (0, MESSAGES[1] + "\n")


class Arbiter:
    def __init__(self, server, account):
        self._url = server.url
        self._browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        proof = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.page("/sign-in/"))[1]
        self.page("/sign-in/", urllib.parse.urlencode(account | {"csrfmiddlewaretoken": proof}))

    def page(self, path, form=""):
        with self._browser.open(self._url + path, form.encode() or None) as answer:
            return html.unescape(answer.read().decode())

    def rows(self, path):
        rows = re.findall(r"<(?:tr|li)>(.*?)</(?:tr|li)>", self.page(path), re.DOTALL)
        return [" ".join(re.sub("<[^>]*>", " ", row).split()) for row in rows]


def assert_the_desk_is_as_it_was(server, made):
    arbiter = Arbiter(server, made["arbiter"])
    for contest, rows in made["standings"].items():
        shown = arbiter.rows(f"/desk/{contest}/standings/")
        # That release gave places to those who had left, and counted a bye as a game played.
        for _place, name, _club, _games, *merit in rows:
            assert any(name in row and row.endswith(" {} {} {}".format(*merit)) for row in shown)
    games = {game["id"]: (token, game["names"]) for token, game in made["games"].items()}
    today = arbiter.rows("/desk/1/")
    for kind, said in {
        "accepted": "✓ acceptat",
        "handed": "400–300",
        "disputed": "diferă",
        "questioned": "diferă",
    }.items():
        names = " – ".join(games[made["contest games"][kind]][1].values())
        assert [said in row for row in today if names in row] == [True], (kind, today)


@pytest.mark.parametrize("carrier", ["database", "backup"])
def test_its_data_opens_whole_by_the_old_links(released, tmp_path, carrier):
    made, server = released.made, Server(tmp_path)
    if carrier == "database":
        shutil.copytree(released.folder / "data", tmp_path / "data")
    else:
        assert server.run("restore", released.folder / "backup.zip").returncode == 0
    with server:
        for link, said in made["links"].items():
            status, page = server.call(link)
            assert (status, said.encode() in page) == (200, True), link
        for token, game in made["games"].items():
            assert_holds(server.call(f"/api/games/{game['id']}", token=token)[1], game)
        assert_the_desk_is_as_it_was(server, made)
        playing = made["contest games"]["playing"]
        (token,) = (token for token, game in made["games"].items() if game["id"] == playing)
        assert server.call(f"/api/games/{playing}/resign", {"version": 3}, token)[0] == 200
