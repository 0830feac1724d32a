"""From the offer after a move to a tap on the notice. No real push service takes part."""

import json

import pytest
from playwright.sync_api import expect

from sirag.web.channels.models import Channel
from sirag.web.channels.push_keys import push_keys
from sirag.web.hosting.worker import deliver
from tests.browser.audit import audit
from tests.browser.hands import from_menu, sees, tap, type_move, visit
from tests.samples import MESSAGES
from tests.web.games import Online

pytestmark = [pytest.mark.long, pytest.mark.whole_browser]

OFFER = "Să te anunț când e rândul tău?"
STAND_IN = """({ endpoint, ...keys }, key) => {
  const made = { toJSON: () => ({ endpoint, keys }), unsubscribe: async () => true };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (applicationServerKey !== key || !navigator.userActivation.isActive) throw new Error();
    localStorage.subscribed = 1;
    return made;
  };
}"""
SHOWN = "self.registration.getNotifications()"
# Chromium seems to lose a notice if the notices are listed while it is put up. So nothing polls:
# the worker tells when it has shown one, and the page when it has looked for its own to close.
ON_SHOWING = """() => {
  self.showing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("No notice was shown.")), 30_000);
    self.registration.showNotification = (...notice) => {
      delete self.registration.showNotification;
      const shown = self.registration.showNotification(...notice);
      resolve(shown);
      return shown;
    };
  });
}"""
ON_LOOKING = """{
  const { getNotifications } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.getNotifications = function () {
    return getNotifications.call(this).finally(() => (window.hasLooked = true));
  };
}"""
# Only a person's tap lets a worker open a window, so the wish is recorded instead.
TAP = f"""async () => {{
  self.clients.openWindow = async (path) => (self.opened = path);
  const [notification] = await {SHOWN};
  const event = new NotificationEvent("notificationclick", {{ notification }});
  await new Promise((resolve) => {{
    event.waitUntil = resolve;
    self.dispatchEvent(event);
  }});
  return self.opened ?? null;
}}"""


def push_to(page, notice):
    """As the browser does once it has opened a push. Gives the worker and what it shows."""
    (worker,), session, found = page.context.service_workers, page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda all: found.extend(all["registrations"])
    )
    session.send("ServiceWorker.enable")
    while not found:
        page.wait_for_timeout(50)
    where = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    worker.evaluate(ON_SHOWING)
    session.send("ServiceWorker.deliverPushMessage", where | {"data": notice})
    worker.evaluate("() => self.showing")
    return worker, worker.evaluate(f"async () => (await {SHOWN}).map((n) => [n.title, n.body])")


def test_offered_after_a_move_shown_by_the_worker_and_turned_off(phone, push_services, picture):
    online, page = Online(), phone(service_workers="allow", permissions=["notifications"])
    key = push_keys().for_browsers
    ana = push_services().subscribe(key)
    page.add_init_script(f"({STAND_IN})({json.dumps(ana.fields)}, {json.dumps(key)})")
    page.add_init_script(ON_LOOKING)
    visit(page, online.url("A"))
    expect(page.locator("#push")).to_have_count(0)
    type_move(page, "H4 VENIT")
    panel = page.get_by_role("dialog")
    expect(panel).to_contain_text(OFFER)
    picture(page, "after-a-move")
    page.locator("#push").get_by_role("button", name="Da").tap()
    expect(panel).to_contain_text("Primești anunțuri pe acest telefon")

    visit(page, "/referee/")
    online.play(MESSAGES[1])
    deliver()
    worker, shown = push_to(page, json.dumps(ana.notices[0]))
    assert shown == [
        ["Șirag · Ana", "E rândul tău în partida cu Bogdan.\nBogdan: G5 TIV, 39 de puncte"]
    ]
    assert worker.evaluate(TAP) == online.url("A")
    # An iPhone opens the start page, whatever it is asked for.
    visit(page, "/")
    sees(page, "E rândul tău, Ana!")
    page.wait_for_url(f"**{online.url('A')}")

    page.wait_for_function("() => window.hasLooked")
    worker.evaluate("() => delete self.opened")
    push_to(page, json.dumps(ana.notices[0]))
    with page.expect_navigation():
        assert worker.evaluate(TAP) is None
    sees(page, "E rândul tău, Ana!")
    page.wait_for_function("() => window.hasLooked")
    assert push_to(page, "not JSON")[1] == [["Șirag", ""]]

    from_menu(page, "Opțiuni", "Anunțuri")
    expect(panel).to_contain_text("Ultimul anunț: ✓ trimis pe")
    picture(page, "notices")
    assert audit(page) == []
    tap(page, "Oprește anunțurile")
    expect(panel).to_contain_text(OFFER)
    assert not Channel.objects.exists()
    visit(page, online.url("A"))
    type_move(page, "9F UMAN")
    page.wait_for_load_state()
    expect(page.locator("#push")).to_be_empty()


@pytest.mark.parametrize(
    ("agent", "advice"),
    [
        ("(iPhone; CPU iPhone OS 17_4) Version/17.4 Mobile Safari/604.1", "ecranul principal"),
        ("(iPhone; CPU iPhone OS 17_4) Mobile/15E148 Instagram 320", "în Chrome sau în Safari"),
        ("(Linux; Android 13; wv) Chrome/120 Mobile Safari/537.36 [FB_IAB]", "în Chrome"),
    ],
)
def test_a_browser_with_no_push_says_what_to_do_until_told_to_stop(phone, picture, agent, advice):
    online, page = Online(), phone(user_agent=f"Mozilla/5.0 {agent}")
    page.add_init_script("delete window.PushManager")
    visit(page, online.url("A"))
    type_move(page, "H4 VENIT")
    expect(page.locator("#push")).to_contain_text(advice)
    picture(page, f"no-push-{len(advice)}")
    tap(page, "Am înțeles")
    online.play(MESSAGES[1])
    page.reload()
    sees(page, "E rândul tău, Ana!")
    type_move(page, "9F UMAN")
    expect(page.locator("#push")).to_be_empty()
