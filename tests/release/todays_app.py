"""All that the release test knows of today's screens. When they change, only this file does."""

from urllib.parse import unquote

from playwright.sync_api import expect

from sirag.notation.links import read_link
from tests.browser.hands import reopen_if_a_worker_waits, tap
from tests.servers import eventually

SAYS = {
    "my turn": "E rândul tău, Ana!",
    "not sent": "Mai ai de trimis mesajul",
    "I am asked": "Dinu cere retragerea",
    "I have asked": "Retrage cererea",
    "partner is away": "lipsește de pe",
    "both confirmed": "Ambii jucători au confirmat scorul.",
    "link differs": "Linkul diferă de partida ta",
}
HAS_TAKEN_OVER = """async () => {
    const others = ["sirag-words", "notices"];
    const names = (await caches.keys()).filter((name) => !others.includes(name));
    const workers = await navigator.serviceWorker.getRegistrations();
    return names.length === 1 && names[0].startsWith("sirag ") && workers.length === 1
        && !workers[0].installing;
}"""


class App:
    def __init__(self, page, address=None):
        self._page = page
        if address:
            page.goto(address)

    def stands(self):
        """The released pocket has a board and doors too, but not this mark."""
        mark = self._page.locator("html[data-server], html[data-pocket]")
        expect(mark).to_be_attached(timeout=90_000)
        expect(self._page.locator("main")).to_be_visible()

    def kept_for_no_signal(self):
        """Waits until today's worker has taken over, and the released ones' caches are gone."""
        self._page.wait_for_function("() => navigator.serviceWorker.controller")
        eventually(self._has_taken_over, 90)

    def _has_taken_over(self):
        reopen_if_a_worker_waits(self._page)
        return self._page.evaluate(HAS_TAKEN_OVER)

    def counts_games(self, count):
        expect(self._page.locator("main .door.game")).to_have_count(count)

    def names(self, text):
        expect(self._page.locator("main")).to_contain_text(text)

    def join(self, name):
        self._page.get_by_label("Cum te cheamă").fill(name)
        tap(self._page, "Hai să jucăm")

    def lists(self, partners):
        for partner in partners:
            expect(self._page.locator("main .door.game", has_text=partner)).to_have_count(1)

    def open_game_with(self, partner):
        tap(self._page, partner)

    def says(self, state):
        expect(self._page.locator("main")).to_contain_text(SAYS[state])

    def shows_scores(self, scores):
        expect(self._page.locator(".scores .total")).to_have_text(list(map(str, scores)))

    def link(self):
        """The open game, as the address bar holds it."""
        return read_link(self._page.url)

    def message_to_send(self):
        """The text and the link that WhatsApp is handed."""
        tap(self._page, "Trimite mesajul")
        address = self._page.locator("a[href*='wa.me']").get_attribute("href")
        text, link = unquote(address.partition("=")[2]).split("\n")
        return text, read_link(link)

    def agree(self):
        tap(self._page, "Sunt de acord")
