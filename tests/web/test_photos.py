"""A wrong photo."""

import pytest

from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Photo
from sirag.web.notices.models import Notice
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import Phone


@pytest.fixture
def desk():
    return Desk(NAMES[:2], way="paper").start()


def hand_in(desk, role, *scores):
    sheets.hand_in(desk.game().pairing, role, photo_with_a_location(), list(scores))
    return Photo.objects.latest("pk").pk


def waiting(desk):
    summary = desk.game().pairing.game.summary
    return summary.handed_scores, summary.is_disputed


def told():
    return [notice.seat.role for notice in Notice.objects.filter(kind="sheet")]


def take_back(desk, role, number):
    return Phone().post(desk.game().url(role, f"sheets/{number}/remove"))


def is_told(address):
    return {"kind": "sheet_sent_back"} in Phone().see(address)["news"]


def test_its_sender_removes_it_and_the_partner_cannot(desk):
    number = hand_in(desk, "A", 1, 2)
    assert take_back(desk, "B", number).status_code == 403
    assert Photo.objects.exists()
    take_back(desk, "A", number)
    assert (Photo.objects.count(), waiting(desk), told()) == (0, (None, False), [])


def test_the_arbiter_removes_one_of_two_and_the_other_still_waits(desk):
    hand_in(desk, "A", 400, 300)
    remove = f"photos/{hand_in(desk, 'B', 1, 2)}/remove/"
    assert remove in text_of(desk.get(desk.game().at_desk))
    desk.client.post(desk.game().url("arbiter", remove))
    assert (waiting(desk), told()) == (((400, 300), False), ["B"])


def test_removing_it_does_not_bring_back_a_sheet_that_had_lapsed(desk):
    hand_in(desk, "A", 40, 39)
    desk.game().play(MESSAGES[0])
    assert take_back(desk, "A", hand_in(desk, "A", 1, 2)).status_code == 200
    assert waiting(desk) == (None, False)


def test_a_sheet_set_aside_is_deleted_and_the_child_told_until_a_new_one_comes(desk):
    game = desk.game()
    hand_in(desk, "A", 1, 2)
    hand_in(desk, "A", 1, 2)
    desk.post(game.at_desk, send_back="")
    assert (Photo.objects.count(), told(), is_told(game.url("A"))) == (0, ["A"], True)
    hand_in(desk, "A", 400, 300)
    assert not is_told(game.url("A"))


def test_the_photo_of_the_accepted_result_stays(desk):
    hand_in(desk, "A", 400, 300)
    desk.post(desk.game().at_desk, scores="", A=400, B=300, version=0)
    hand_in(desk, "B", 300, 400)
    desk.post(desk.game().at_desk, send_back="")
    assert (Photo.objects.get().sender, told()) == ("A", ["B"])
