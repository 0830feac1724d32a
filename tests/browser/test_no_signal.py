"""A server's games on a phone that has lost its signal, or whose server is away."""

from urllib.parse import unquote

import pytest
from django.core.handlers.wsgi import WSGIHandler
from playwright.sync_api import expect

from sirag.web.games.actions import consent
from tests.browser.hands import (
    agree,
    keeps_everything,
    sees,
    square,
    tap,
    tap_letters,
    visit,
    write,
)
from tests.samples import MESSAGES
from tests.web.games import Online


@pytest.fixture
def proxy(monkeypatch):
    """While `is_away`, every request gets what a proxy says of a server that is down."""
    usual = WSGIHandler.__call__

    def answer(self, environ, start_response):
        if not answer.is_away:
            return usual(self, environ, start_response)
        start_response("502 Bad Gateway", [("Content-Length", "0")])
        return []

    answer.is_away = False
    monkeypatch.setattr(WSGIHandler, "__call__", answer)
    return answer


def moves_of(online):
    return [str(turn) for turn in online.state.game.turns]


def test_pages_open_and_a_move_waits_until_the_server_is_back(phone, proxy, picture):
    online, page = Online(), phone(service_workers="allow")
    visit(page, online.url("A"))
    keeps_everything(page)
    proxy.is_away = True
    visit(page, "/")
    sees(page, "Bogdan")
    visit(page, online.url("A"))
    sees(page, "semnal")

    page.context.set_offline(True)
    visit(page, online.url("A"))
    write(page, "H4 VENIT")
    agree(page)
    sees(page, "depunerea ta așteaptă")
    page.reload()
    assert unquote(page.locator("main a[href^=sms]").get_attribute("href")).endswith(MESSAGES[0])
    picture(page, "move-waits")
    assert moves_of(online) == []
    proxy.is_away = False
    page.context.set_offline(False)
    expect(page.locator("main")).to_contain_text("Urmează Bogdan", timeout=15_000)
    assert moves_of(online) == MESSAGES[:1]


def test_with_no_worker_a_move_can_still_be_typed_once_the_signal_has_gone(phone):
    page = phone()
    with page.expect_request_finished(lambda request: request.url.endswith("/typing.js")) as asked:
        visit(page, Online().url("A"))
    # The modules that it imports may still be on their way.
    page.evaluate("(url) => import(url).then(() => null)", asked.value.url)
    page.context.set_offline(True)
    write(page, "H4 VENIT")
    agree(page)
    sees(page, "depunerea ta așteaptă")


def test_a_move_whose_answer_was_lost_is_played_once(phone):
    online, page = Online(), phone()
    visit(page, online.url("A"))
    page.route("**/command", lambda route: (route.fetch(), route.abort()), times=1)
    write(page, "H4 VENIT")
    agree(page)
    sees(page, "depunerea ta așteaptă")
    online.play(MESSAGES[1])
    expect(square(page, "G5")).to_have_text("T", timeout=15_000)
    expect(page.locator(".problem")).to_have_count(0)
    assert moves_of(online) == MESSAGES[:2]


def test_if_the_game_has_changed_the_child_is_told_and_keeps_the_tiles(phone, picture):
    online, page = Online(2), phone()
    visit(page, online.url("A"))
    tap_letters(page, {"F9": "U", "G9": "M", "H9": "A", "I9": "N"})
    page.context.set_offline(True)
    tap(page, "Joacă · ")
    agree(page)
    sees(page, "depunerea ta așteaptă")
    state = online.ask(online.b, 1, "G5 TI")
    consent.answer(online.a, state.proposal.number, state.version, agree=True)
    page.context.set_offline(False)
    sees(page, "s-a schimbat")
    expect(square(page, "G7")).to_be_empty()
    expect(page.locator(".tried")).to_have_text(list("UMAN"))
    picture(page, "move-refused")
    assert len(moves_of(online)) == 2
