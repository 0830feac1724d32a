import pytest

from sirag.pencil.strangeness import strange_runs
from sirag.words import WordList

WORDS = WordList.of(["ISTORIE", "STRIGA", "TRION", "VIORI"], "some")


@pytest.mark.parametrize(
    ("word", "count"), [("ISTORIE", 0), ("STRION", 0), ("TSTRION", 2), ("STRIG", 1), ("VIROI", 4)]
)
def test_runs_that_no_word_has_are_counted_with_the_words_ends(word, count):
    assert strange_runs(word, WORDS) == count
