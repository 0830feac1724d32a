"""What the bulletin and the reports know of a contest's games."""

import pytest

from sirag.contest.published_names import published_club, told_apart, with_initial
from sirag.rules import Player
from sirag.web.coach.finished_games import finished_games, share_of_the_top
from tests.web.contests import Desk
from tests.web.summers import demo_games, play_and_accept, start_round


@pytest.mark.parametrize(
    ("given", "family", "shown"),
    [
        ("Ana Maria", "Șoim", "Ana Ș."),
        ("Ana Pop", "", "Ana P."),
        ("Ana", "", "Ana"),
        ("Ana 2016", "", "Ana"),
        ("Ana", "(Pop)", "Ana P."),
    ],
)
def test_a_name_keeps_one_letter_of_the_family_name(given, family, shown):
    assert with_initial(given, family) == shown


def test_names_that_read_alike_are_numbered():
    names = {7: "Ana S.", 3: "Ana Ș.", 5: "Dan S."}
    assert told_apart(names) == {3: "Ana Ș. (1)", 5: "Dan S.", 7: "Ana S. (2)"}


def test_a_club_loses_its_childrens_year_and_any_contact():
    assert published_club("Șoimii (2015-2016) Cluj", [2015, 2016]) == "Șoimii Cluj"
    assert published_club("CSM 1924", [2016]) == "CSM 1924"
    assert published_club("CSM (a@example.org), 0722 123 456", []) == "CSM"


@pytest.mark.long
def test_a_game_has_its_tops_and_is_live_until_its_string_is_done_with():
    contest, game = Desk().contest, demo_games()[0]
    first, second = start_round(contest, [game])
    play_and_accept(*first)
    [found] = finished_games(contest, lambda done: None)
    assert (found.pairing, found.is_live) == (first[0], True)
    assert len(found.tops) == len(game.turns)
    assert found.tops[0].score >= game.turns[0].score
    assert 0 < share_of_the_top([(found, Player.A)]) <= 100
    play_and_accept(*second)
    assert [one.is_live for one in finished_games(contest, lambda done: None)] == [False, False]
