"""The answer to "is it a word?", from each kind of list, with no signal."""

import pytest
from playwright.sync_api import expect

from sirag.notation.links import Contest
from sirag.rules import Player
from sirag.web.wordlists import store
from sirag.words import WordList
from tests.browser.hands import keeps_everything, sees, tap, write
from tests.browser.places import Pocket
from tests.browser.test_practice import lay_the_hinted_word, practise_on
from tests.browser.web_space import SUB_PATH, web_space
from tests.samples import STRING
from tests.web.games import Online

pytestmark = pytest.mark.long

# The first rack makes both CUVINTE, which the built-in list has, and TUNIVEC, which is no word.
CLUBS_WORDS = ["TUNIVEC", "DA", "NU"]


def answer_to(page, word):
    page.locator(".panel input").fill(word)
    page.keyboard.press("Enter")
    return expect(page.locator(".panel [role=status]"))


def goes_by_the_clubs_list(page):
    tap(page, "Verifică un cuvânt")
    answer_to(page, "tunivec").to_contain_text("Da, TUNIVEC se poate juca.")
    answer_to(page, "cuvinte").to_contain_text("Nu, CUVINTE nu se poate juca.")
    expect(page.locator(".panel")).to_contain_text("din lista club")
    page.keyboard.press("Escape")
    write(page, "H4 CUVINTE")
    expect(page.locator(".panel")).to_contain_text("E valabil cuvântul?")


def test_a_pocket_with_a_list_refuses_other_words_and_its_coach_keeps_to_it(
    sirag, tmp_path, device, picture
):
    (tmp_path / "club.txt").write_text("\n".join(CLUBS_WORDS))
    sirag("pocket", tmp_path / SUB_PATH, "--words", tmp_path / "club.txt")
    with web_space(tmp_path) as site:
        pocket, page = Pocket(site), device(service_workers="allow")
        page.goto(pocket.home)
        keeps_everything(page, 2)
        pocket.go_away()
        practise_on(page, pocket.home, STRING)
        assert lay_the_hinted_word(page)
        # The only everyday word of this list that the rack makes.
        sees(page, "Cuvântul este NU")

        page = page.context.new_page()
        pocket.sit(page)
        goes_by_the_clubs_list(page)
        picture(page, "refused-word")


@pytest.mark.django_db(transaction=True)
def test_a_servers_game_keeps_its_own_list_on_the_phone(served, device):
    online = Online(word_list=store.add(WordList.of(CLUBS_WORDS, "club")))
    page = device(service_workers="allow")
    page.goto(seat := served.home + online.url("A")[1:])
    # The game's two, and the two of the list that practice uses.
    keeps_everything(page, 4)
    served.go_away()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = page.context.new_page()
    page.goto(seat)
    goes_by_the_clubs_list(page)


def test_the_built_in_list_is_called_unofficial_once_and_a_link_can_forbid_it(pocket, device):
    page = device()
    page.goto(pocket.home)
    tap(page, "Verifică un cuvânt")
    answer_to(page, "cuvinte").to_contain_text("CUVINTE este în lista")
    answer_to(page, "tunivec").to_contain_text("TUNIVEC nu este în lista")
    assert page.locator(".panel").text_content().count("oficial") == 1

    page = page.context.new_page()
    page.goto(pocket.link(0, receiver=Player.A, contest=Contest(1, may_look_up=False)))
    tap(page, "Sunt Ana")
    page.locator(".scores").wait_for()
    expect(page.get_by_text("Verifică un cuvânt")).to_have_count(0)
    page.goto(pocket.home)
    tap(page, "Verifică un cuvânt")
    expect(page.locator(".panel")).to_contain_text("cuvintele nu se pot verifica")
