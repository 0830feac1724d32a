"""The two places where the app stands, behind one face, so that a test runs on both."""

from contextlib import contextmanager

import pytest
from django.core.handlers.wsgi import WSGIHandler

from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.pocket.site import write_site
from sirag.rules import Player
from sirag.web.games.models import Seat
from tests.browser.hands import tap
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import played
from tests.web.games import Online


class Pocket:
    def __init__(self, site):
        self.site, self.home = site, site.url

    def link(self, count, names=("Ana", "Bogdan"), **fields):
        record = Record(played(count=count), dict(zip(Player, names, strict=True)))
        return write_link(Link(record, **fields), self.home)

    def seat(self, count=0, names=("Ana", "Bogdan"), me=Player.A):
        return self.link(count, names, receiver=me)

    def sit(self, page, count=0, names=("Ana", "Bogdan"), me=Player.A):
        """Opens a game that is new to the phone, and gives the address that led to it."""
        page.goto(address := self.seat(count, names, me))
        tap(page, f"Sunt {names[me is Player.B]}")
        page.locator(".scores").wait_for()
        return address

    def go_away(self):
        self.site.is_down = True


class Served:
    def __init__(self, url, monkeypatch):
        self.home, self._monkeypatch = f"{url}/", monkeypatch

    def seat(self, count=0, names=("Ana", "Bogdan"), me=Player.A):
        self.online = Online(count)
        for player, name in zip(Player, names, strict=True):
            Seat.objects.filter(pk=self.online.seat[player].pk).update(name=name)
        return self.home + self.online.url(me)[1:]

    def sit(self, page, count=0, names=("Ana", "Bogdan"), me=Player.A):
        page.goto(address := self.seat(count, names, me))
        agreeing = page.get_by_role("button", name="Da, sunt")
        page.locator(".scores").or_(agreeing).wait_for()
        if agreeing.count():
            agreeing.click()
        page.locator(".scores").wait_for()
        return address

    def go_away(self):
        """Every request gets what a proxy says of a server that is down."""

        def answer(_handler, _environ, start_response):
            start_response("502 Bad Gateway", [("Content-Length", "0")])
            return []

        self._monkeypatch.setattr(WSGIHandler, "__call__", answer)


@contextmanager
def pocket_in(root):
    write_site(root / SUB_PATH)
    with web_space(root) as site:
        yield Pocket(site)


@pytest.fixture
def pocket(tmp_path):
    with pocket_in(tmp_path) as made:
        yield made


@pytest.fixture
def served(live_server, settings, monkeypatch):
    settings.SERVED_AT = live_server.url
    return Served(live_server.url, monkeypatch)


@pytest.fixture(
    params=["pocket", pytest.param("served", marks=pytest.mark.django_db(transaction=True))]
)
def place(request):
    return request.getfixturevalue(request.param)
