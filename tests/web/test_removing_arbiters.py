from django.test import Client
from django.urls import reverse

from sirag.web.accounts.access import new_password_path
from sirag.web.accounts.models import Invitation
from sirag.web.desk.digests import queue_digests
from sirag.web.hosting.worker import deliver
from tests.web.contests import PASSWORD, Desk, account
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


def test_a_guest_cannot_take_the_contest_from_its_maker():
    desk, guest, client = Desk(), account("oaspete@example.org"), Client()
    desk.contest.panel.arbiters.add(guest)
    client.force_login(guest)
    remove = f"arbiters/{desk.account.pk}/remove/"
    assert remove not in client.get(desk.url + "settings/").text
    for page in (remove, "archive/", "delete/"):
        assert "Doar Dl Pop" in text_of(
            client.post(desk.url + page, {"name": "Cupa Verii"}, follow=True)
        )
    desk.contest.refresh_from_db()
    assert (desk.contest.arbiters.count(), desk.contest.is_archived) == (2, False)


def test_the_owner_disables_an_account_and_inherits_its_contests(client):
    desk, owner = Desk(), account("sef@example.org", is_owner=True)
    desk.client.post("/invite/")
    password_link = new_password_path(desk.account)
    client.force_login(owner)
    disable = reverse("disable-account", args=[desk.account.pk])
    assert disable in client.get(reverse("owner")).text
    client.post(disable)
    credentials = {"email": desk.account.email, "password": PASSWORD}
    assert desk.client.post("/sign-in/", credentials).status_code == 200
    assert desk.client.get(reverse("new-contest"))["Location"].startswith("/sign-in/")
    assert (desk.client.get(password_link).status_code, Invitation.objects.count()) == (404, 0)
    assert client.get(desk.url).status_code == 200
    assert client.post(reverse("disable-account", args=[owner.pk])).status_code == 404
    client.post(reverse("enable-account", args=[desk.account.pk]))
    assert desk.client.post("/sign-in/", credentials).status_code == 302
