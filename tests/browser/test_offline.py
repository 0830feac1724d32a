"""The service worker, and what the app asks of the phone's storage."""

import pytest
from playwright.sync_api import expect

from sirag.browser.assets import version
from sirag.pocket.site import write_site
from tests.browser.hands import (
    agree,
    keeps_everything,
    reopen_if_a_worker_waits,
    square,
    tap,
    write,
)
from tests.browser.web_space import SUB_PATH
from tests.servers import eventually

pytestmark = pytest.mark.long

COUNT_CALLS = """
window.calls = [];
const counted = { StorageManager: "persist", ServiceWorkerRegistration: "update" };
for (const [kind, name] of Object.entries(counted)) {
  if (!window[kind]) continue;
  const usual = window[kind].prototype[name];
  window[kind].prototype[name] = function () { calls.push(name); return usual.call(this) };
}
"""
HAS_A_SECOND_EDITION = """async () => {
  const editions = (await caches.keys()).filter((name) => name.startsWith("sirag "));
  const { installing, waiting } = await navigator.serviceWorker.ready;
  return editions.length === 2 && !installing && !waiting;
}"""


def test_after_one_visit_to_a_game_everything_opens_with_no_signal(place, device):
    page = device(service_workers="allow")
    seat = place.sit(page)
    keeps_everything(page)
    place.go_away()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page = page.context.new_page()
    page.goto(place.home)
    tap(page, "Verifică un cuvânt")
    page.locator(".panel input").fill("VENIT")
    page.keyboard.press("Enter")
    expect(page.locator(".panel")).to_contain_text("dexonline")
    page.keyboard.press("Escape")
    tap(page, "Învață jucând")
    expect(page.locator(".teacher")).to_be_visible()
    page.goto(seat)
    write(page, "H4 VENIT")
    agree(page)
    expect(page.locator("a[href^=sms]").first).to_be_visible()
    page.goto(place.home)
    tap(page, "English")
    expect(page.locator(".door.game")).to_contain_text("Ana – Bogdan")
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()


def test_a_file_that_the_host_refuses_does_not_stop_offline_play(pocket, device, tmp_path):
    for name in ("fonts/nunito-500.woff2", "en/lesson/steps.js"):
        (tmp_path / SUB_PATH / version() / name).unlink()
    page = device(service_workers="allow")
    pocket.sit(page, 1)
    keeps_everything(page)
    pocket.go_away()
    page = page.context.new_page()
    page.goto(pocket.seat(2))
    expect(square(page, "G5")).to_have_text("T")


def test_a_phone_takes_a_new_edition_and_keeps_its_games(pocket, device, tmp_path, monkeypatch):
    page = device(service_workers="allow")
    page.add_init_script(COUNT_CALLS)
    pocket.sit(page, 2)
    keeps_everything(page)
    monkeypatch.setattr("sirag.language._source", lambda: "en")
    write_site(tmp_path / SUB_PATH)
    page.reload()
    page.wait_for_function("() => calls.includes('update')")

    def has_taken_it():
        reopen_if_a_worker_waits(page)
        return page.evaluate(HAS_A_SECOND_EDITION)

    eventually(has_taken_it, 60)
    pocket.go_away()
    page.reload()
    expect(page.locator("h1")).to_contain_text("Your turn, Ana!")


def test_storage_is_asked_to_last_only_once_she_has_moved(place, device):
    page = device()
    page.add_init_script(COUNT_CALLS)
    place.sit(page)
    write(page, "H4 VENIT")
    assert page.evaluate("calls") == []
    agree(page)
    page.wait_for_function("() => calls.includes('persist')")


def test_with_no_worker_and_no_signal_a_tap_is_answered(pocket, chromium):
    context = chromium().new_context(service_workers="block")
    page = context.new_page()
    page.goto(pocket.home)
    page.locator(".door").first.wait_for()
    context.set_offline(True)
    tap(page, "Am primit mesaj")
    expect(page.get_by_role("dialog")).to_contain_text("Dacă nu ai semnal")
    context.close()
