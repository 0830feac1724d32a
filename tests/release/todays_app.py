"""All that the release test knows of today's screens. When they change, only this file does."""

from urllib.parse import unquote

from playwright.sync_api import expect

from sirag.notation.links import read_link
from tests.browser.hands import tap

SAYS = {
    "my turn": "E rândul tău, Ana!",
    "not sent": "Mai ai de trimis mesajul",
    "I am asked": "cere o corectură",
    "I have asked": "Ai cerut o corectură",
    "partner is away": "lipsește de pe",
    "both confirmed": "Ambii jucători au confirmat scorul.",
    "link differs": "Linkul diferă de partida ta",
}


class App:
    def __init__(self, page, address):
        self._page = page
        page.goto(address)

    def lists(self, partners):
        for partner in partners:
            expect(self._page.locator("main .door", has_text=partner)).to_have_count(1)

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
