"""How soon the score follows a tap on a slow phone: `uv run python -m benchmarks.taps`.

The clock gives what a child waits, but only on a quiet machine. CPU time holds under load too,
and says where the time goes.
"""

import json
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.pocket.site import write_site
from tests.browser.hands import rack_tile, square, tap
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import played

QUIET = ["--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 360, "height": 610}, "has_touch": True, "is_mobile": True}
SLOWDOWN = 6
TURNS = range(1, 28, 4)
# The parts of the work, by the names of their events in Chromium's trace.
PARTS = {
    "script": ["EventDispatch"],
    "style": ["UpdateLayoutTree"],
    "layout": ["Layout"],
    "paint": ["PrePaint", "Paint", "Layerize"],
}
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


def open_game(browser, site, count):
    page = browser.new_page(**PHONE, service_workers="block")
    page.goto(write_link(Link(Record(played(count=count))), site.url))
    tap(page, "Sunt Albastru")
    # What a phone fetches after its first screen, it fetches only once. That is not measured.
    page.locator("link[href$='ending.css']").wait_for(state="attached")
    page.wait_for_timeout(1000)
    return page


def taps_in(page, count):
    """For each tile of the next move, takes it from the rack and gives the tap on its square."""
    for where, letter in played(count=count + 1).last_turn.placement.new.items():
        if letter.islower():
            return
        rack_tile(page, letter).tap()
        square(page, where).evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
        box = square(page, where).bounding_box()
        page.wait_for_timeout(300)

        def put_down(box=box):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(600)

        yield put_down


def by_the_clock(page, count):
    page.evaluate(STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for put_down in taps_in(page, count):
        put_down()
        yield {"by the clock": page.evaluate("() => waits.pop()")}


def by_cpu_time(page, count):
    browser = page.context.browser
    for put_down in taps_in(page, count):
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        put_down()
        yield cpu_times(json.loads(browser.stop_tracing())["traceEvents"])


def cpu_times(events):
    """Of the page's thread, from the finger's lifting to the end of the frame, and scaled."""
    events = sorted((one for one in events if "tdur" in one), key=lambda one: one["ts"])
    lifting = next(one for one in events if one["args"].get("data", {}).get("type") == "pointerup")
    later = [one for one in events if one["ts"] >= lifting["ts"]]
    # The new score is the first thing to be laid out.
    score = next(one for one in later if one["name"] == "Layout")
    frame = next(one for one in later if one["name"] == "Layerize" and one["ts"] > score["ts"])
    between = [one for one in later if one["ts"] <= frame["ts"]]
    microseconds = {"CPU time": frame["tts"] + frame["tdur"] - lifting["tts"]}
    for part, names in PARTS.items():
        microseconds[f"  {part}"] = own_time([one for one in between if one["name"] in names])
    return {name: SLOWDOWN * time / 1000 for name, time in microseconds.items()}


def own_time(events):
    """An event inside another of its kind is not counted twice."""
    total = end = 0
    for event in events:
        if event["ts"] >= end:
            total, end = total + event["tdur"], event["ts"] + event["dur"]
    return total


def report(browser, site, method):
    taps = []
    for count in TURNS:
        page = open_game(browser, site, count)
        taps += method(page, count)
        page.close()
    for name in taps[0]:
        times = [one[name] for one in taps]
        median = statistics.median(times)
        print(f"{name}: median {median:.0f} ms, most {max(times):.0f} ms, over {len(times)} tiles")


def main():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        write_site(Path(root, SUB_PATH))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        with web_space(root) as site:
            print(f"With the CPU {SLOWDOWN} times slower:")
            for method in (by_cpu_time, by_the_clock):
                report(browser, site, method)


if __name__ == "__main__":
    main()
