"""One item that fails holds up no other."""

import pytest

from sirag.web.channels.models import Delivery
from sirag.web.channels.transports import mail
from sirag.web.desk import digests
from sirag.web.hosting.worker import deliver
from sirag.web.notices import reminders
from sirag.web.notices.models import Notice
from tests.web.contests import NAMES, Desk
from tests.web.games import Online


@pytest.fixture
def fails_once(monkeypatch):
    def spoil(module, name):
        real = getattr(module, name)

        def failing(*_arguments):
            monkeypatch.setattr(module, name, real)
            raise KeyError(name)

        monkeypatch.setattr(module, name, failing)

    return spoil


def test_reminders(clock, fails_once, caplog):
    Online(), Online()
    clock.jump_to("07-04")
    fails_once(reminders, "_remind")
    for count in (1, 2):
        reminders.remind()
        assert Notice.objects.filter(kind="late").count() == count
    assert "KeyError" in caplog.text


def test_digests(clock, smtp, fails_once):
    Desk().start(), Desk().start()
    clock.jump_to("07-08")
    fails_once(digests, "_queue")
    for count in (1, 2):
        digests.queue_digests()
        assert Delivery.objects.count() == count


def test_deliveries(clock, smtp, fails_once):
    Desk(NAMES[:2]).post("links/")
    fails_once(mail, "_mail")
    for count, day in enumerate(("07-02", "07-03"), start=1):
        clock.jump_to(day)
        deliver()
        assert len(smtp.letters) == count
