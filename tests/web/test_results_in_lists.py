"""A result that the scores alone don't tell is said in words, to the children and the arbiter."""

import re

import pytest

from sirag.web.desk.actions import sheets
from tests.samples import MESSAGES
from tests.web.contests import Desk, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import Phone

NIL = re.compile(r"\b0 ?– ?0\b")


def desk_pages(desk, game):
    return [text_of(desk.get(path)) for path in ("", "rounds/1/", game.at_desk)]


def rulings_page(desk, game):
    return text_of(desk.client.get(game.url("arbiter")))


@pytest.mark.parametrize("moves", [0, 1])
def test_a_win_by_withdrawal_names_the_winner_and_the_child_who_left_is_told(moves):
    desk = Desk(["Ana Pop", "Dan Ursu"]).start()
    game = desk.game()
    game.play(*MESSAGES[:moves])
    leaver, winner = game.pairing.a, game.pairing.b
    assert "Nu mai ești în concursul" in text_of(desk.post(f"players/{leaver.pk}/withdraw/"))
    (won,) = Phone().personal(winner)["snapshots"]
    assert won["game"]["stop"]["winner"] == won["me"]
    assert "Nu mai ești în acest concurs" in str(Phone().personal(leaver)["notes"])
    assert "Cine se retrage din concurs pierde" in game.seen_by("A")["rulings"][-1]["reason"]
    for page in (*desk_pages(desk, game), rulings_page(desk, game)):
        assert f"A câștigat {winner}" in page
        assert not NIL.search(page)


def test_a_sheet_handed_in_shows_its_scores_in_every_list():
    desk = Desk(["Ana Pop", "Dan Ursu"], way="paper").start()
    game = desk.game()
    sheets.hand_in(game.pairing, "A", photo_with_a_location(), (412, 305))
    assert game.seen_by("A")["phase"] == "handed_in"
    assert Phone().receipts(game.url("A"))[0]["scores"] == [412, 305]
    for page in desk_pages(desk, game):
        assert re.search("412 ?– ?305", page)
        assert not NIL.search(page)


def test_a_game_on_paper_with_no_news_has_no_score_and_asks_for_the_two():
    desk = Desk(["Ana Pop", "Dan Ursu"], way="paper").start()
    game = desk.game()
    assert "nu este salvată încă nicio depunere" in rulings_page(desk, game)
    for page in desk_pages(desk, game):
        assert not NIL.search(page)
    assert re.search(r"open>\s*<summary>Doar cele două scoruri", desk.get(game.at_desk).text)
