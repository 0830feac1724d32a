"""The pocket in Safari's engine and in Firefox, which play each other."""

import re

import pytest
from selenium.webdriver import Keys

from sirag.pocket.site import write_site
from sirag.rules import Game
from tests.browser import engines
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import string_starting

pytestmark = pytest.mark.long

# Each player begins with a joker.
STRING = string_starting("IPDNA?L" + "RIP?SDR" + "NIXAIIS" + "ICGNTH")
FIRST = Game.start(STRING).play("8B", "DePLINA")
SECOND = FIRST.play("C7", "PeRISoR")
IS_KEPT = """
return navigator.serviceWorker.controller
  && caches.open("sirag-words").then((cache) => cache.keys()).then((keys) => keys.length > 1);
"""
RULERS_NAME_THE_CENTRE = """
const middleOf = (selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};
const centre = middleOf(".lens [data-square=H8]");
const across = middleOf(".numbers :nth-child(8)").x - centre.x;
const down = middleOf(".letters :nth-child(8)").y - centre.y;
return Math.hypot(across, down) < 3;
"""
COUNT_ORDERS = """
window.orders = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...given) { window.orders += 1; post.apply(this, given); };
"""


@pytest.fixture
def phones(tmp_path_factory):
    with engines.webkit(tmp_path_factory.mktemp("webkit")) as one, engines.firefox() as other:
        yield one, other


@pytest.fixture
def site(tmp_path):
    """Its shuffle always gives `STRING`."""
    write_site(tmp_path / SUB_PATH)
    fixed = f'freshString=()=>"{STRING}",unused='
    for module in tmp_path.rglob("tile_string.js"):
        module.write_text(re.sub("freshString=", fixed, module.read_text("utf-8")), "utf-8")
    with web_space(tmp_path) as server:
        yield server


def write(phone, field, text):
    phone.tap(within=field)
    phone.type(text)


def tap_out(phone, game):
    """Plays its last move, and gives the message and the link."""
    for square, letter in game.last_turn.placement.new.items():
        phone.tap("?" if letter.islower() else letter, ".rack .tile:not(.used)")
        phone.tap(within=f'.lens [data-square="{square}"]')
        if letter.islower():
            phone.picture("joker")
            phone.tap(letter.upper(), "[role=dialog] button")
    phone.waits_for(RULERS_NAME_THE_CENTRE)
    phone.picture("word")
    assert phone.fits()
    phone.tap("Joacă ·")
    phone.tap(within=".panel .buttons button:last-child")
    sent = phone.sees(within=".share .message").get_property("textContent")
    phone.picture("sending")
    phone.type(Keys.ESCAPE)
    return sent.split("\n")


def paste(phone, text):
    phone.tap("Am primit mesaj")
    write(phone, ".panel textarea", text)
    phone.picture("paste")
    phone.tap("Citește")


def invite(guest, host, site):
    host.open(site.url)
    host.tap("cu un prieten")
    write(host, ".panel input", "Bogdan")
    host.tap("Invită", ".panel button")
    guest.open(host.sees(within=".panel .address").get_property("textContent"))
    host.picture("invitation")
    write(guest, "input", "Ana")
    guest.picture("invited")
    guest.tap("Hai să jucăm")


def begin_the_lesson(phone, site):
    phone.open(f"{site.url}#learn")
    phone.tap(within='.lesson [data-square="H8"]')
    phone.sees("Primul cuvânt", ".teacher")
    phone.picture("lesson")
    assert phone.fits()


def practise(phone, site):
    phone.open("about:blank")
    phone.open(site.url)
    phone.run(COUNT_ORDERS)
    phone.tap("Exersează")
    phone.tap("Pas", ".actions button")
    phone.tap(within=".panel .buttons button:last-child")
    phone.sees(within=".board .tile")
    phone.picture("practice")
    assert phone.run("return window.orders") > 0


def test_after_the_first_move_all_the_rest_needs_no_signal(phones, site):
    ana, bogdan = phones
    invite(ana, bogdan, site)
    message, link = tap_out(ana, FIRST)
    assert message == "Tur 1. 8B DePLINA 70. NIXAIIS"
    bogdan.open(link)
    for phone in phones:
        phone.waits_for(IS_KEPT)
    site.is_down = True

    message, link = tap_out(bogdan, SECOND)
    assert message == "Tur 1. C7 PeRISoR 18. D+ICGNTH"
    paste(ana, message.lower())
    ana.sees("18", ".scores .total")
    ana.open("about:blank")
    ana.open(link)
    ana.sees("E rândul tău, Ana!")
    paste(bogdan, "14b nixis 39")
    bogdan.sees("109", ".scores .total")

    for phone in phones:
        begin_the_lesson(phone, site)
        practise(phone, site)
