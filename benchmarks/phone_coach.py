"""The coach on a slow phone: `uv run python -m benchmarks.phone_coach [LIST]`.

Chromium slows a page's thread, but not a worker's. So all is done twice: with the engine made to
run in the page, for how long a child waits, and in its worker, for how long the page stands still.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sirag.pocket import site
from sirag.pocket.word_files import word_files
from sirag.web.pages.board import game_json
from sirag.words import find_list
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import played

QUIET = ["--disable-background-networking", "--disable-component-update"]
SLOWDOWN = 6
LEVELS = {"following": 4, "easy": 1, "medium": 2, "hard": 3}
TURNS = range(0, 30, 4)
OPEN = """([game, level]) => {
  const id = `${level}-${game.moves.length}`;
  const stored = { id, game, level, me: "A", name: "Ana", admitted: [] };
  localStorage.setItem(`sirag:practice:${id}`, JSON.stringify(stored));
  document.querySelector("main").remove();
  location.hash = `#practice=${id}`;
}"""
# From a tap to the frame that shows something new, and the page's longest task meanwhile.
STOPWATCH = """async (button, awaited) => {
  const former = document.querySelector(awaited);
  const tasks = new PerformanceObserver((list) => lengths.push(...list.getEntries()));
  const lengths = [];
  tasks.observe({ type: "longtask" });
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while ([null, former].includes(document.querySelector(awaited)));
  await new Promise((resolve) => setTimeout(resolve));
  const wait = performance.now() - start;
  lengths.push(...tasks.takeRecords());
  tasks.disconnect();
  return [wait, Math.max(0, ...lengths.map((task) => task.duration))];
}"""


def answer_at(page, count, level):
    page.evaluate(OPEN, [game_json(played(count=count)), level])
    page.locator(".actions button").get_by_text("Pas", exact=True).click()
    return page.locator(".panel .buttons button").last.evaluate(STOPWATCH, ".hint, #ending")


def review_in(page):
    page.evaluate(OPEN, [game_json(played()), 1])
    return page.locator(".after button").first.evaluate(STOPWATCH, ".praises")


def measure(browser, address, is_in_page):
    """For each kind of work, its waits and its longest tasks, in milliseconds."""
    phone = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
    page = browser.new_page(**phone)
    if is_in_page:
        page.route("**/engine/worker.js", lambda route: route.fulfill(status=404))
    # The puzzle fetches the words and starts the engine, as the first screen of practice does.
    page.goto(f"{address}#puzzle")
    page.locator(".hint").wait_for()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    found = {"a whole game's review": [review_in(page) for _time in range(3)]}
    for name, level in LEVELS.items():
        found[f"the {name} partner's answer"] = [answer_at(page, count, level) for count in TURNS]
    page.close()
    return {work: list(zip(*times, strict=True)) for work, times in found.items()}


def main(root, listed=None):
    folder = site.write_site(root / SUB_PATH).parent
    if listed:
        files = word_files(find_list(listed)).values()
        for name, content in zip(site.built_in_files(), files, strict=True):
            (folder / name).write_bytes(content)
    with web_space(root) as space, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        slowed, in_worker = (
            measure(browser, space.url, is_in_page) for is_in_page in (True, False)
        )
        browser.close()
    for work, (waits, _tasks) in slowed.items():
        print(
            f"{work}: median {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms; "
            f"with the worker, the page's longest task is {max(in_worker[work][1]):.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
