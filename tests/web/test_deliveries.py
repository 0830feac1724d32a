"""What becomes of an e-mail, and what the pages say of it."""

import pytest
from django.test import Client

from sirag.web.channels.models import Delivery
from sirag.web.hosting.doctor import examine
from sirag.web.hosting.worker import deliver
from tests.web.contests import NAMES, Desk, account
from tests.web.games import Online, text_of
from tests.web.phones import Phone


@pytest.fixture
def desk(clock, smtp):
    return Desk(NAMES[:2])


@pytest.mark.parametrize(
    "refusal",
    [
        "554 5.7.1 Relay access denied",
        "550 relay not permitted",
        "553 5.1.8 Unknown sender domain",
        "550 5.1.0 Sender address rejected",
    ],
)
def test_what_the_relay_refuses_is_kept_and_the_owner_told(desk, smtp, clock, refusal):
    smtp.refusal = refusal
    desk.post("links/")
    deliver()
    owner = Client()
    owner.force_login(account("sef@example.org", is_owner=True))
    assert all(refusal in text_of(owner.get(page)) for page in ("/owner/", "/desk/"))
    assert any(refusal in remark.sentence and remark.is_fault for remark in examine())
    smtp.refusal = ""
    owner.post("/owner/mail/")
    deliver()
    assert len(smtp.letters) == 2
    assert refusal not in text_of(owner.get("/owner/"))


def test_a_mailbox_that_does_not_exist_fails_with_its_cause_and_can_be_mailed_again(desk, smtp):
    smtp.refusal = "550 5.1.1 No such user"
    desk.post("links/")
    deliver()
    assert text_of(desk.get("links/")).count("nu a putut fi trimis 550 5.1.1 No such user") == 2
    smtp.refusal = ""
    desk.post("links/")
    deliver()
    assert text_of(desk.get("links/")).count("trimis pe 1 iulie") == 2


def test_a_link_is_shown_as_waiting_until_the_server_has_taken_it(desk, smtp, clock):
    smtp.stop()
    desk.post("links/")
    deliver()
    page = text_of(desk.post("links/"))
    assert (page.count("nu a plecat încă"), "trimis pe" in page) == (2, False)
    smtp.start()
    clock.live_until("07-02")
    assert (text_of(desk.get("links/")).count("trimis pe 1 iulie"), len(smtp.letters)) == (2, 2)


def standing(address):
    return Phone().notices(address)["mail"]["standing"]


def test_a_child_is_not_told_to_open_an_e_mail_that_has_not_left(smtp):
    address = Online().url("A")
    Phone().ask_for_mail(address, "a@example.org")
    assert standing(address) == "asking"
    deliver()
    assert standing(address) == "asked"


def test_a_mistyped_address_gets_a_sentence_and_no_e_mail(smtp):
    address = Online().url("A")
    assert "adresă de e-mail" in Phone().ask_for_mail(address, "mama@").json()["detail"]
    assert standing(address) is None


@pytest.mark.parametrize("wrong_day", ["12-31", "01-01"])
def test_a_wrong_clock_neither_loses_nor_stalls_one(desk, smtp, clock, wrong_day):
    smtp.stop()
    desk.post("links/")
    clock.jump_to(wrong_day)
    deliver()
    smtp.start()
    clock.jump_to("07-01")
    deliver()
    assert [delivery.state for delivery in Delivery.objects.all()] == ["sent", "sent"]


@pytest.mark.parametrize(
    ("setting", "wrong", "named"),
    [
        ("DEFAULT_FROM_EMAIL", "Sirag, Cluj <sirag@example.org>", "SIRAG_MAIL_FROM"),
        ("EMAIL_HOST_PASSWORD", "parolă", "SIRAG_SMTP_PASSWORD"),
    ],
)
def test_a_slip_in_the_settings_loses_none_and_is_named(
    desk, smtp, clock, settings, setting, wrong, named
):
    right = getattr(settings, setting)
    setattr(settings, setting, wrong)
    assert any(named in remark.sentence and remark.is_fault for remark in examine())
    desk.post("links/")
    deliver()
    page = text_of(desk.get("links/"))
    assert ("o setare greșită" in page, named in page, "Toți și-au" in page) == (True, False, False)
    assert named in Delivery.objects.first().cause
    setattr(settings, setting, right)
    clock.jump_to("07-02")
    deliver()
    assert len(smtp.letters) == 2


def test_a_child_is_not_promised_an_e_mail_that_will_never_come(smtp):
    address = Online().url("A")
    Phone().ask_for_mail(address, "a@example.org")
    smtp.refusal = "550 5.1.1 No such user"
    deliver()
    assert standing(address) == "unconfirmed"
    # An address from an older database has no delivery.
    Delivery.objects.all().delete()
    assert standing(address) == "unconfirmed"
