"""A tab that stayed open while a sibling took the phone."""

import re
from html import unescape

import pytest

from tests.web.games import Online, text_of

MOVE = {"position": "H4", "word": "VENIT", "version": 0}
AS_A_SCRIPT = {"headers": {"Accept": "application/json"}}


@pytest.fixture
def online(client):
    online = Online()
    client.get(online.url("A"))
    client.post(Online().url("B", "its-me/"))
    return online


@pytest.mark.parametrize(
    ("page", "fields"),
    [("send/", MOVE), ("resign/", {"version": 0}), ("say/", {"phrase": "hello"})],
)
def test_it_asks_first_and_then_does_what_was_tapped(client, online, page, fields):
    question = client.post(online.url("A", page), fields)
    assert ("Ești Ana?" in text_of(question), online.state.history) == (True, [])
    form = re.search(r'<form method="post" action="([^"]+)">(.+?)</form>', question.text, re.S)
    held = dict(re.findall(r'name="(\w+)"(?: value="([^"]*)")?', unescape(form[2])))
    assert "Ești Ana?" not in text_of(client.post(form[1], held, follow=True))
    assert len(online.state.history) == 1


def test_the_boards_move_is_held_back_unless_it_had_waited_for_a_signal(client, online):
    assert client.post(online.url("A", "send/"), MOVE, **AS_A_SCRIPT).status_code == 409
    assert online.state.history == []
    client.post(online.url("A", "send/"), MOVE | {"waited": 1}, **AS_A_SCRIPT)
    assert online.state.version == 1


def test_the_open_tab_learns_that_it_must_ask(client, online):
    assert client.get(online.url("A", "stamp")).text != "0"
    client.post(online.url("A", "its-me/"))
    assert client.get(online.url("A", "stamp")).text == "0"
