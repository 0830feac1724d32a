"""Every screen of a game, drawn from a plain snapshot on the smallest phone."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sirag.browser.assets import version
from sirag.pocket.site import write_site
from tests.browser.audit import audit
from tests.browser.hands import write
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import DATA

ROOT = Path(__file__).parents[2]
SMALLEST = {"width": 375, "height": 553}
INSIDE_AN_APP = "Mozilla/5.0 (Linux; Android 11; SM-A125F; wv) Version/4.0 Chrome/96.0 Mobile"

SET_UP = """async ([folder, rulebook]) => {
  const load = (name) => import(new URL(`${folder}/ro/${name}.js`, location.href));
  const { examplesOf } = await import("/tests/scripts/game_examples.js");
  const { gameScreen } = await load("game/screen");
  const { namesOf } = await load("game/names");
  const { closePanel } = await load("panel");
  const examples = examplesOf(rulebook, (await load("days")).today());
  window.wordGraph = (await load("words/shelf")).graphAt;
  window.draw = async (name, change) => {
    const snapshot = { ...examples[name], ...change };
    const table = { snapshot, names: namesOf(snapshot), sentence: "", refusal: null };
    window.sent = [];
    table.send = async (command) => sent.push(command) && table;
    closePanel();
    localStorage.clear();
    const page = document.getElementById("pocket");
    page.className = "screen";
    page.replaceChildren(...(await gameScreen(table)));
  };
  return Object.keys(examples);
}"""

OUT_OF_REACH = """async () => {
  await document.fonts.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const isReached = (button) => {
    const { left, width, bottom } = button.getBoundingClientRect();
    return !width || button.contains(document.elementFromPoint(left + width / 2, bottom - 4));
  };
  const buttons = [...document.querySelectorAll("main button, main .button")];
  return buttons.filter((button) => !isReached(button)).map((button) => button.textContent);
}"""

# An example, and the buttons that lead to one of its panels.
PANELS = {
    "menu": ("my_turn", "Altele"),
    "moves": ("phrase_and_ruling", "Depuneri"),
    "final_moves": ("confirmed", "Depuneri"),
    "pass": ("my_turn", "Pas"),
    "message": ("unsent", "Trimite mesajul"),
    "options": ("waiting_on_a_server", "Altele", "Opțiuni"),
    "own_link": ("waiting_on_a_server", "Altele", "Opțiuni", "Linkul meu"),
    "phone": ("waiting_on_a_server", "Altele", "Opțiuni", "Numărul meu"),
    "going_by_link": ("waiting_on_a_server", "Altele", "Opțiuni", "prin link"),
    "resigning": ("my_turn", "Altele", "Opțiuni", "Abandon"),
    "phrases": ("partner_late", "Spune ceva"),
    "late": ("partner_late", "Cum?"),
    "silent": ("partner_silent", "Cum?"),
    "absence": ("partner_at_camp", "Altele", "Voi lipsi"),
    "corrections": ("my_turn", "Altele", "Corectează"),
    "correction_board": ("my_turn", "Altele", "Corectează", "G5 TIV"),
    "taking_back": ("my_turn", "Altele", "Corectează", "G5 TIV", "Doar"),
    "changes": ("question_of_a_correction", "Vezi tot"),
    "own_request": ("asked_and_on_turn", "Vezi"),
    "appeal": ("my_turn", "Altele", "Arbitrul"),
    "adding": ("waiting_on_a_server", "Altele", "Arbitrul"),
    "calling": ("with_an_arbiter", "Altele", "Arbitrul"),
    "mediating": ("mediation", "Vezi"),
    "inviting": ("invitation", "Trimite invitația"),
    "naming": ("invitation", "pe hârtie"),
    "string": ("partner_needs_the_string", "Trimite$"),
    "sheet": ("waiting_on_a_server", "Altele", "Fișa"),
    "large_sheet": ("confirmed", "Altele", "Fișa", "captură"),
    "picture": ("confirmed", "Imagine"),
    "result": ("confirmed_in_a_contest", "arbitrului"),
    "help": ("my_turn", "Altele", "Cum se joacă"),
}


class Gallery:
    def __init__(self, page, url):
        self.page = page
        for folder in ("tests", "src"):
            page.route(f"**/{folder}/**", self._serve_source)
        page.goto(url)
        page.get_by_role("heading").first.wait_for()
        rulebook = json.loads((DATA / "games/rulebook.json").read_text("utf-8"))
        self.names = page.evaluate(SET_UP, [version(), rulebook])

    @staticmethod
    def _serve_source(route):
        route.fulfill(path=ROOT / urlsplit(route.request.url).path.lstrip("/"))

    def show(self, example, *buttons, **change):
        self.page.evaluate("([name, change]) => draw(name, change)", [example, change])
        for label in buttons:
            self.press(label)

    def press(self, label):
        self.page.get_by_role("button", name=re.compile(label)).last.click()

    @property
    def sent(self):
        return self.page.evaluate("sent")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("web")
    write_site(root / SUB_PATH)
    with web_space(root) as server:
        yield server.url


@pytest.fixture
def gallery(device, site):
    return Gallery(device(viewport=SMALLEST), site)


@pytest.mark.long
@pytest.mark.parametrize(("width", "height"), [(375, 553), (360, 610), (360, 740), (1366, 768)])
def test_every_button_of_every_screen_is_in_view_and_uncovered(gallery, width, height):
    gallery.page.set_viewport_size({"width": width, "height": height})
    hidden = {}
    for name in gallery.names:
        gallery.show(name)
        hidden[name] = gallery.page.evaluate(OUT_OF_REACH)
    assert {name: labels for name, labels in hidden.items() if labels} == {}


def test_buttons_send_their_commands(gallery):
    gallery.show("question_of_a_correction", "^Sunt de acord")
    [answer] = gallery.sent
    assert (answer["kind"], answer["agrees"]) == ("answer", True)
    expect(gallery.page.get_by_role("dialog")).to_contain_text(answer["saying"])

    gallery.show("unsent", "Trimite mesajul", "Copiază")
    expect(gallery.page.get_by_role("dialog")).to_contain_text("Copiat")
    assert gallery.sent == [{"kind": "told"}]

    gallery.show("invitation", "pe hârtie")
    gallery.page.get_by_role("textbox").fill(" Ioana ")
    gallery.press("Gata")
    expect(gallery.page.get_by_role("dialog")).to_contain_text("INETCUVRIV OTIPETMANE")
    assert gallery.sent == [
        {"kind": "name", "name": "Ioana", "forPartner": True},
        {"kind": "way", "onPaper": True, "forPartner": True},
    ]


@pytest.mark.parametrize("is_strict", [True, False])
def test_the_partner_is_asked_to_admit_a_word_that_the_list_lacks(gallery, is_strict):
    graph = gallery.page.locator("[data-words]").get_attribute("data-words")
    gallery.page.evaluate("(graph) => wordGraph(graph).then(Boolean)", graph)
    gallery.show("first_move", words={"name": "", "isStrict": is_strict, "graph": graph})
    write(gallery.page, "H8 VCT")
    panel = gallery.page.get_by_role("dialog")
    expect(panel.locator(".warning")).to_contain_text("VCT")
    if not is_strict:
        panel.locator(".link").click()
    expect(panel.get_by_role("button")).to_have_text(["Închide", "Nu încă", re.compile("Bogdan")])
    gallery.press("Bogdan")
    expect(panel).to_contain_text("Aș vrea să joc H8 VCT. Admiți VCT?")
    assert [(one["kind"], one["words"]) for one in gallery.sent] == [("admit", ["VCT"])]


def test_inside_an_android_app_a_picture_is_shown_for_a_screenshot(device, site):
    gallery = Gallery(device(viewport=SMALLEST, user_agent=INSIDE_AN_APP), site)
    gallery.show("confirmed", "Altele", "Fișa")
    panel = gallery.page.get_by_role("dialog")
    expect(panel).to_contain_text("deschide pagina în browser")
    expect(panel.locator("[download]")).to_have_count(0)
    gallery.press("pe tot ecranul")
    sheet = panel.get_by_role("img", name="Fișa de concurs")
    assert sheet.evaluate("(canvas) => canvas.height > canvas.width")
    assert sheet.bounding_box()["width"] == SMALLEST["width"]


@pytest.mark.long
def test_every_screen_and_panel_is_clean_in_both_themes(gallery, picture):
    page, faults = gallery.page, []
    walks = {name: (name,) for name in gallery.names} | PANELS
    for name, walk in walks.items():
        page.set_viewport_size(SMALLEST)
        gallery.show(*walk)
        if name in PANELS:
            page.get_by_role("dialog").wait_for()
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            picture(page, f"game-{theme}-{name}")
        faults += [(name, *fault) for fault in audit(page)]
    assert faults == []
