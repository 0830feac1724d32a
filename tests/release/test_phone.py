"""The games that the second release's pocket stored on a phone open whole in today's app."""

from datetime import date

import pytest

from sirag.cli import main
from sirag.notation.links import Absence
from sirag.rules import Player
from tests.browser.conftest import bounded, chromium, device  # noqa: F401
from tests.browser.web_space import SUB_PATH, web_space
from tests.release.released_pocket import storage_after_a_summer
from tests.release.todays_app import App
from tests.samples import MESSAGES, played

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def storage(released, chromium):  # noqa: F811
    release = released(2)
    context = chromium().new_context(service_workers="block", reduced_motion="reduce")
    stored = storage_after_a_summer(context, release)
    with bounded():
        context.close()
    return stored


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("web-space")
    assert main(["pocket", str(root / SUB_PATH)]) == 0
    with web_space(root) as server:
        yield server


@pytest.fixture
def app(storage, site, device):  # noqa: F811
    origin = {"origin": f"http://127.0.0.1:{site.server_port}", "localStorage": storage}
    return App(device(storage_state={"origins": [origin]}), site.url)


def opens(app, partner, state, game):
    app.open_game_with(partner)
    app.says(state)
    app.shows_scores(totals_of(game))
    link = app.link()
    assert (link.record.game, link.record.names) == (game, {Player.A: "Ana", Player.B: partner})
    return link


def totals_of(game):
    return (game.result.final if game.result else game.totals).values()


def test_every_game_is_listed(app, released):
    app.lists(released(2).made["links_to_ana"])


def test_a_game_in_play(app):
    opens(app, "Bogdan", "my turn", played(count=4))


def test_a_move_that_was_not_sent_still_is_to_be(app):
    opens(app, "Carla", "not sent", played(count=3))
    text, link = app.message_to_send()
    assert (text, link.record.game, link.sender) == (MESSAGES[2], played(count=3), Player.A)


def test_the_partners_request_can_be_agreed_to(app):
    opens(app, "Dinu", "I am asked", played(count=4))
    app.agree()
    app.shows_scores(totals_of(played(count=3)))


def test_her_own_request_still_waits(app):
    link = opens(app, "Eva", "I have asked", played(count=2))
    assert [request[:3] for request in link.requests] == [(Player.A, 0, None)]


def test_both_absences_are_known(app, released):
    camp = Absence(*map(date.fromisoformat, released(2).made["camp"]))
    link = opens(app, "Filip", "partner is away", played(count=4))
    assert link.absences == dict.fromkeys(Player, (camp,))


def test_a_finished_game_stays_confirmed(app):
    assert set(opens(app, "Gabi", "both confirmed", played()).record.confirmed) == set(Player)


def test_a_link_that_differed_can_be_agreed_to(app):
    opens(app, "Horia", "link differs", played(count=2))
    app.agree()
    app.shows_scores(totals_of(played(count=1).pass_turn()))
