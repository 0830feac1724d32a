from django.test import Client

from sirag.web.accounts.models import Invitation
from sirag.web.desk.digests import queue_digests
from sirag.web.hosting.worker import deliver
from tests.web.contests import Desk, account
from tests.web.games import text_of


def test_one_who_is_removed_has_no_way_back_in(clock, smtp):
    desk, wrong, client = Desk().start(), account("gresit@example.org"), Client()
    desk.contest.panel.arbiters.add(wrong)
    client.force_login(wrong)
    client.post(desk.url + "invite/")
    kept_invitation = Invitation.objects.get().get_absolute_url()
    clock.jump_to("07-08")
    queue_digests()
    remove = f"arbiters/{wrong.pk}/remove/"
    assert remove in text_of(desk.get("settings/"))
    desk.get(remove)
    assert client.get(desk.url).status_code == 200
    desk.post(remove)
    for page in (desk.url, desk.game().url("arbiter"), kept_invitation):
        assert client.get(page).status_code == 404
    deliver()
    assert [letter["To"] for letter in smtp.letters] == [desk.account.email]


def test_an_arbiter_may_leave_but_not_the_last():
    desk = Desk()
    leave = f"arbiters/{desk.account.pk}/remove/"
    assert "fără arbitru" in text_of(desk.post(leave))
    desk.contest.panel.arbiters.add(other := account("coleg@example.org"))
    assert desk.post(leave).status_code == 200
    assert list(desk.contest.arbiters.all()) == [other]
