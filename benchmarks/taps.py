"""How soon the score follows a tap on a slow phone: `uv run python -m benchmarks.taps`."""

import json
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
TURNS = range(9, 28, 4)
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


def cpu_time(trace):
    """Of the page's thread, from the click to the end of the next frame."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event.get("ts", 0))
    events = [one for one in events if "tts" in one]
    click = next(one for one in events if one["args"].get("data", {}).get("type") == "click")
    frame = next(one for one in events if one["name"] == "Layerize" and one["ts"] > click["ts"])
    return (frame["tts"] + frame["tdur"] - click["tts"]) / 1000


def times_in(browser, site, count, is_slowed):
    """Milliseconds for each tap of a move: by the clock if slowed, else CPU time, scaled."""
    page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page.goto(write_link(Link(Record(played(count=count))), site.url))
    tap(page, "Sunt Albastru")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    if is_slowed:
        page.evaluate(STOPWATCH)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
    times = []
    for where, letter in played(count=count + 1).last_turn.placement.new.items():
        if letter.islower():
            break
        rack_tile(page, letter).tap()
        square(page, where).scroll_into_view_if_needed()
        box = square(page, where).bounding_box()
        page.wait_for_timeout(300)
        if not is_slowed:
            browser.start_tracing(page=page, categories=["devtools.timeline"])
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(600)
        times.append(
            page.evaluate("() => waits.pop()")
            if is_slowed
            else SLOWDOWN * cpu_time(browser.stop_tracing())
        )
    page.close()
    return times


with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
    write_site(Path(root, SUB_PATH))
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    with web_space(root) as site:
        for method, is_slowed in (("CPU time × 6", False), ("by the clock, slowed × 6", True)):
            times = [one for count in TURNS for one in times_in(browser, site, count, is_slowed)]
            median = statistics.median(times)
            print(f"{method}: {len(times)} tiles, median {median:.0f} ms, most {max(times):.0f} ms")
