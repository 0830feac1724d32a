"""The pocket on a running Sirag, and a game that goes from link to server and back."""

import re

from sirag.notation.links import read_link
from sirag.rules import Player
from sirag.web.games.models import StoredGame
from tests.links.examples import NAMES, address
from tests.samples import MESSAGES, played
from tests.web.games import Online
from tests.web.tables import press


def test_all_that_the_pockets_page_and_worker_name_is_served(client):
    page = client.get("/pocket", follow=True).content.decode()
    worker = client.get("/pocket/worker.js").content.decode()
    named = re.findall(r'(?:href|src)="([^"]+)"', page) + re.findall(r'"(\w{8}/[^" ]+)"', worker)
    assert len(named) > 100
    assert {client.get(f"/pocket/{path}").status_code for path in named} == {200}
    for path in ("00000000/ro/dom.js", "words-0.bin", "../settings.py"):
        assert client.get(f"/pocket/{path}").status_code == 404


def test_a_game_goes_from_link_to_server_and_back(client):
    press(
        client, client.post("/referee/", {"text": address(4)}), "keep/", **{"as": "online"} | NAMES
    )
    online = Online.of(StoredGame.objects.get())
    online.play(MESSAGES[4])
    page = client.get(online.url("A", "link/")).content.decode()
    links = {read_link(one).receiver: read_link(one) for one in re.findall(r"/pocket/#\w+", page)}
    assert set(links) == set(Player)
    assert (links["B"].record.game, links["B"].record.names) == (played(count=5), NAMES)


def test_a_board_is_told_which_words_the_list_lacks(client):
    asked = {"words": "VENIT VNEIT"}
    answer = client.get(Online().url("A", "preview"), asked).json()
    assert answer == {"unknown": ["VNEIT"], "needs_check": False}
    answer = client.get(Online(may_look_up=False).url("A", "preview"), asked).json()
    assert answer == {"unknown": [], "needs_check": True}
