import re

import pytest
from django.test import Client

from sirag.web.accounts.models import Account, Invitation
from sirag.web.hosting.worker import deliver
from tests.web.contests import PASSWORD, Desk, account
from tests.web.games import text_of

JOINING = {"name": "Dna Radu", "email": "Radu@example.org", "password": PASSWORD}


def test_the_set_up_link_works_once_and_only_on_post(client):
    link = Invitation.for_set_up().get_absolute_url()
    assert client.get(link).status_code == 200
    assert "10 caractere" in text_of(client.post(link, JOINING | {"password": "scurt"}))
    assert client.post(link, JOINING).url == "/desk/"
    assert Account.objects.get(email="radu@example.org").is_owner
    assert (Client().get(link).status_code, Invitation.for_set_up()) == (404, None)


def test_an_invited_arbiter_sees_only_that_contest(client):
    desk, other = Desk(), Desk()
    link = re.search(r"/join/\w+/", text_of(desk.post("invite/")))[0]
    client.post(link, JOINING)
    assert [client.get(one).status_code for one in (desk.url, other.url, "/owner/")] == [
        200,
        404,
        403,
    ]


def test_sign_in_is_throttled_and_recovers(client, clock):
    account("a@example.org")

    def sign_in(password):
        return client.post(
            "/sign-in/?next=//x.org", {"email": "A@example.org", "password": password}
        )

    assert [sign_in("gresit").status_code for _ in range(11)] == [200] * 10 + [429]
    assert sign_in(PASSWORD).status_code == 429
    clock.jump_to("07-02")
    assert sign_in(PASSWORD).url == "/desk/"


def test_a_lost_password(client, smtp):
    account("a@example.org")
    pages = {text_of(client.post("/password/", {"email": f"{who}@example.org"})) for who in "ab"}
    deliver()
    (letter,) = smtp.letters
    link = letter.get_content().split()[-1]
    assert (len(pages), client.post(link, {"password": PASSWORD + "!"}).url) == (1, "/desk/")
    assert Account.objects.get().check_password(PASSWORD + "!")
    assert Client().get(link).status_code == 404


@pytest.mark.parametrize(
    ("password", "said"), [("scurta", "prea scurtă"), ("1234567890", "prea ușor de ghicit")]
)
def test_a_weak_password_is_refused_in_romanian(client, password, said):
    fields = {"name": "Dna Pop", "email": "pop@example.org", "password": password}
    assert said in client.post(Invitation.for_set_up().get_absolute_url(), fields).text
