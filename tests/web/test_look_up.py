"""Looking up a word outside a game, and the help page."""

import pytest

from sirag.web.games.actions import playing
from tests.web.games import Online, text_of


def answer(client, word):
    return client.get("/word/", {"word": word}, headers={"Accept": "application/json"}).json()


@pytest.mark.parametrize(
    ("typed", "word", "known"), [(" țară", "TARA", True), ("xzq", "XZQ", False)]
)
def test_an_answer_names_its_list_and_links_to_the_meaning(client, typed, word, known):
    said = answer(client, typed)
    assert (said["word"], said["known"], "lista lui" in said["sentence"]) == (word, known, True)
    page = client.get("/word/", {"word": typed})
    assert said["sentence"] in text_of(page)
    assert f'dexonline.ro/definitie/{word.lower()}" target="_blank" rel="noreferrer"' in page.text


@pytest.mark.parametrize("typed", ["", "a", "două cuvinte", "../x", "<b>", "A" * 16, "я🐶"])
def test_what_is_no_word_gets_no_verdict_and_no_link(client, typed):
    page = client.get("/word/", {"word": typed})
    assert "2" in answer(client, typed)["sentence"]
    assert "dexonline" not in page.text


def test_a_phone_gets_no_answer_while_its_contest_forbids_it(client):
    game = Online(may_look_up=False)
    for page in ("", "options/", "history/"):
        assert "data-look-up" not in client.get(game.url("A", page)).text
    assert answer(client, "venit")["word"] == ""
    playing.resign(game.a, 0)
    assert answer(client, "venit")["known"]


def test_the_help_page_shows_the_rulebooks_example_on_boards(client):
    page = client.get("/help/")
    assert page.text.count('class="board"') == 4
    for figures in ("TIV 18 + TE 2 + IN 2 + VI 17 = 39", "Tur 1. H4 VENIT 40. CU+ETMAN"):
        assert figures in text_of(page)
