"""How soon the score follows a tap on a slow phone: `uv run python -m benchmarks.taps`."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.pocket.site import write_site
from tests.browser.conftest import QUIET
from tests.browser.hands import rack_tile, square, tap
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import played

SLOWDOWN = 6
TURNS = range(9, 28, 2)
# From the finger's lifting to the end of the frame that has the new score.
STOPWATCH = """() => {
  window.waits = [];
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  new MutationObserver(() => {
    const since = lifted;
    lifted = null;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => waits.push(performance.now() - since);
    if (since) requestAnimationFrame(() => port2.postMessage(0));
  }).observe(document.querySelector(".trial"), { childList: true });
}"""


def waits_in(browser, site, count):
    page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page.goto(write_link(Link(Record(played(count=count))), site.url))
    tap(page, "Sunt Albastru")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for where, letter in played(count=count + 1).last_turn.placement.new.items():
        for target in (rack_tile(page, letter), square(page, where)) if letter.isupper() else ():
            target.tap()
            page.wait_for_timeout(400)
    waits = page.evaluate("() => waits")
    page.close()
    return waits


with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
    write_site(Path(root, SUB_PATH))
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    with web_space(root) as site:
        runs = [waits_in(browser, site, count) for count in TURNS]
    waits = sorted(wait for run in runs for wait in run)
    median, p95 = statistics.median(waits), waits[len(waits) * 95 // 100]
    print(f"{len(waits)} taps: median {median:.0f} ms, p95 {p95:.0f} ms, most {waits[-1]:.0f} ms")
