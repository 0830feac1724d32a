import pytest

from sirag.pencil.jokers import other_spellings
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game
from sirag.words import shelf
from tests.samples import string_starting


def offered(word):
    game = Game.start(string_starting("?STRION")).play("H4", word)
    return list(other_spellings(game.last_turn, Vocabulary(shelf.built_in())))


def test_a_letter_that_no_word_has_there_is_asked_about():
    assert "iSTRION" in offered("tSTRION")


@pytest.mark.parametrize("word", ["iSTRION", "TRONa", "STRION"])
def test_a_word_that_the_list_merely_lacks_or_has_is_not(word):
    assert offered(word) == []
