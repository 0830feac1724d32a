import os
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.faults import Faults
from tests.browser.places import place, pocket, served  # noqa: F401
from tests.samples import needs

expect.set_options(timeout=20_000)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def bounded():
    """Now and then Chromium never finishes closing a page, and Playwright waits with no limit."""

    def kill():
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "chrom" in process.name():
                    process.kill()

    timer = threading.Timer(15, kill)
    timer.start()
    with suppress(Error):
        yield
    timer.cancel()


@pytest.fixture(scope="module")
def chromium(request):
    """Gives a function that gives the browser, which is started again if it had to be killed."""
    names = ("chromium", "chromium-browser", "google-chrome")
    # The headless shell opens a page in half the time, but shows no notifications.
    if not request.node.get_closest_marker("whole_browser"):
        names = ("chromium-headless-shell", *names)
    path = needs(next(filter(None, map(shutil.which, names)), None), "Chromium on the PATH")
    with sync_playwright() as playwright:
        launched = []

        def running():
            if not (launched and launched[-1].is_connected()):
                launched.append(playwright.chromium.launch(executable_path=path, args=QUIET))
            return launched[-1]

        yield running
        for browser in launched:
            with bounded():
                browser.close()


@pytest.fixture
def device(chromium):
    """Opens a new phone. Any script error or policy violation on it fails the test."""
    contexts, faults = [], Faults()

    def open_phone(**options):
        usual = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
        # A service worker hides requests from a test, so one that needs it asks for it.
        usual |= {"reduced_motion": "reduce", "service_workers": "block"}
        scale = {"device_scale_factor": 2} if "SCREENS" in os.environ else {}
        context = chromium().new_context(**usual | scale | options)
        context.set_default_timeout(30_000)
        contexts.append(context)
        faults.watch(context)
        return context.new_page()

    yield open_phone
    # Taken first: what a page says as it is closed, with its server gone, is not its fault.
    found = faults.so_far()
    for context in contexts:
        with bounded():
            context.close()
    assert found == []


@pytest.fixture
def phone(live_server, settings, device):
    """A phone, and a running Sirag for it."""
    settings.SERVED_AT = live_server.url
    return partial(device, base_url=live_server.url)


@pytest.fixture
def picture():
    """With SCREENS set to a folder, the tests leave their screens there to be looked at."""

    def take(page, name, whole=False):
        if folder := os.environ.get("SCREENS"):
            page.wait_for_timeout(400)
            page.screenshot(path=Path(folder, f"{name}.png"), full_page=whole)

    return take
