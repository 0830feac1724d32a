"""Desk actions against each other and against moves: one wins, and the other is told."""

from functools import partial
from itertools import product

import pytest
from django.test import Client

from sirag.web.channels.models import Channel, Consent, Delivery
from sirag.web.desk.models import Entry
from sirag.web.games.models import Seat, StoredGame
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk
from tests.web.games import text_of
from tests.web.phones import Phone
from tests.web.races import BEFORE_COMMIT, POINTS, meeting
from tests.web.test_api import move

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(params=product(POINTS, (1, -1)), ids=str)
def race(request):
    """In both orders and at each point. The answers come in the order given."""
    point, order = request.param
    return lambda *calls: meeting(*calls[::order], point)[::order]


def second_tab(desk):
    client = Client()
    client.force_login(desk.account)
    return lambda path, **data: client.post(desk.url + path, data, follow=True)


def test_a_child_whose_form_is_saved_meanwhile_stays_erased(race):
    desk = Desk(NAMES[:2]).start()
    ana, other = desk.entry("Ana"), second_tab(desk)
    form = {"given": "Ana", "family": "Țăranu", "born": 2016, "email": "nou@example.org"}
    race(lambda: desk.post(f"players/{ana.pk}/", **form), lambda: other(f"players/{ana.pk}/erase/"))
    erased = Entry.objects.get(pk=ana.pk)
    assert (erased.is_erased, erased.given, erased.email) == (True, "", "")
    assert Client().get(ana.get_absolute_url()).status_code == 404
    assert not Seat.objects.filter(name__contains="Ana").exists()


def test_a_round_is_cancelled_or_its_first_move_stands(race):
    desk = Desk(NAMES[:2]).start()
    game = desk.game()
    page, answer = race(
        lambda: desk.post("rounds/1/cancel/"), lambda: move(game, "A", MESSAGES[0], 0)
    )
    if StoredGame.objects.exists():
        assert (answer.status_code, game.state.version) == (200, 1)
        assert "doar cât timp" in text_of(page)
    else:
        assert answer.status_code in (401, 404)


def test_a_withdrawal_never_overturns_a_finished_game(race):
    desk = Desk(NAMES[:2]).start()
    game = desk.game()
    game.play(*MESSAGES[:-1])
    _page, answer = race(
        lambda: desk.post(f"players/{game.pairing.a_id}/withdraw/"),
        lambda: move(game, "A", MESSAGES[-1], len(MESSAGES) - 1, insist=True),
    )
    result = game.state.game.result
    assert (answer.status_code, result.ending, result.winner) in (
        (200, "out", "A"),
        (409, "ruled", "B"),
    )


def test_a_round_is_started_or_discarded(race):
    desk = Desk(NAMES[:2])
    desk.post("rounds/", method="round_robin", count=1)
    other = second_tab(desk)
    seen = desk.first_prepared()
    pages = race(
        lambda: desk.post("rounds/start/", seen=seen),
        lambda: other("rounds/start/", seen=seen, discard=""),
    )
    assert StoredGame.objects.count() == desk.contest.pairings.count()
    has_started = StoredGame.objects.exists()
    assert ("au început" in text_of(pages[0])) == has_started
    assert ["Nicio rundă" in text_of(page) for page in pages] == [not has_started, has_started]


def test_read_only_links_open_when_two_games_on_one_string_end_together():
    desk = Desk().start(shared=True)
    games = desk.game(), desk.game(1)
    assert "detail" in Phone().open(games[0].url("viewer"))
    ends = [partial(one.do, "A", "resign") for one in games]
    meeting(*ends, BEFORE_COMMIT)
    assert [Phone().open(one.url("viewer"))["kind"] for one in games] == ["game", "game"]


def test_a_phone_number_does_not_outlive_archiving(race):
    desk = Desk(NAMES[:2]).start()
    address = desk.game().url("A")
    race(lambda: desk.post("archive/"), lambda: Phone().send(address, "phone", phone="0722123456"))
    assert not Seat.objects.exclude(phone="").exists()


@pytest.mark.parametrize("page", ["players/{}/", "players/{}/new-link/", "delete/"])
def test_an_address_is_deleted_while_a_move_is_being_told_to_it(smtp, page):
    desk = Desk(NAMES[:2]).start()
    game, form = desk.game(), {"given": "Ion", "email": "nou@example.org", "name": "Cupa Verii"}
    Channel.objects.update(consent=Consent.GIVEN)
    moved, done = meeting(
        lambda: move(game, "A", MESSAGES[0], 0),
        lambda: desk.post(page.format(game.pairing.b_id), **form),
        after='INSERT INTO "channels_delivery"',
    )
    assert (moved.status_code, done.status_code, Delivery.objects.count()) == (200, 200, 0)


def test_two_guests_who_join_at_once_get_one_seat(race):
    invitation = Phone().start()["addresses"]["invitation"]
    arrivals = race(
        partial(Phone().join, invitation, "Dan"), partial(Phone().join, invitation, "Eva")
    )
    assert sorted(arrival["kind"] for arrival in arrivals) == ["game", "taken"]
