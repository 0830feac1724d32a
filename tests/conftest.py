import email
import email.policy
import os
import random
import shutil

import pytest
import time_machine
from aiosmtpd.controller import Controller
from hypothesis import settings as hypothesis_settings

from sirag.cli import main
from sirag.web import helper
from sirag.web.wordlists import store
from tests.servers import free_port

hypothesis_settings.register_profile(
    "seeded", derandomize=True, max_examples=40, deadline=None, database=None
)
hypothesis_settings.load_profile("seeded")
# Playwright runs an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# As the command does. On busy cores, more threads make a photo several times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--every-photo", action="store_true", help="read all the sample photos")
    parser.addoption("--every-placement", action="store_true", help="score each one by the rules")


@pytest.fixture(autouse=True)
def _same_lots(request):
    """A test gets the same fresh strings and the same draw in every run."""
    random.seed(request.node.name)


@pytest.fixture(autouse=True)
def _no_added_lists(settings):
    yield
    shutil.rmtree(settings.DATA / "words", ignore_errors=True)
    store.word_list.cache_clear()


@pytest.fixture
def sirag(capsys):
    """Runs the command, and gives its exit status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def no_helpers(monkeypatch):
    """The server reads files in this process, as starting helpers would take most of the time."""

    def call_here(function, *arguments, progress=None, **_bounds):
        return function(*arguments, **{"progress": progress} if progress else {})

    monkeypatch.setattr(helper, "call", call_here)


@pytest.fixture
def clock():
    """It starts at noon on 1 July."""
    from tests.clock import Clock, noon

    with time_machine.travel(noon("07-01").timestamp()) as traveller:
        yield Clock(traveller)


class MailServer:
    """A real SMTP server on loopback."""

    def __init__(self):
        self.port = free_port()
        self.letters = []
        self.refusal = ""
        self._controller = None

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not self.refusal:
            envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def subjects(self, address):
        return [letter["Subject"].strip() for letter in self.letters if letter["To"] == address]


@pytest.fixture
def smtp(settings):
    server = MailServer()
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_USE_TLS = (
        "127.0.0.1",
        server.port,
        False,
    )
    yield server
    server.stop()


@pytest.fixture
def push_services(settings):
    """Starts one on loopback. Sirag is told of it, unless it is to be a stranger."""
    from tests.push_service import PushService

    started = []

    def start(is_known=True):
        started.append(PushService())
        settings.PUSH_SERVICES = settings.PUSH_SERVICES + [started[-1].origin] * is_known
        return started[-1]

    yield start
    for service in started:
        service.stop()
