"""A joker's letter, which neither the rack nor the score can bear out."""

from collections.abc import Iterator
from string import ascii_lowercase

from sirag.pencil.cell import Cell
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Turn

_RUN = 3


def as_written(turn: Turn, cell: Cell) -> Iterator[str]:
    """The word with a joker's letter that the cell bears out better."""
    word = turn.word or ""
    for at in (at for at, letter in enumerate(word) if letter.islower()):
        respelt = (word[:at] + other + word[at + 1 :] for other in ascii_lowercase)
        best = max(respelt, key=lambda spelling: cell.likelihood(spelling.upper()))
        if best != word:
            yield best


def other_spellings(turn: Turn, vocabulary: Vocabulary) -> Iterator[str]:
    """For `tSTRION`, those like `iSTRION`: no word of the list begins with TST.

    A list may lack the word that was played, but hardly a run of three of its letters.
    """
    word = turn.word or ""
    if not vocabulary.words or word.isupper() or vocabulary.knows(word.upper()):
        return
    text = b"\n" + vocabulary.words.text()

    def could_be(spelling: str, at: int) -> bool:
        line = f"\n{spelling.upper()}\n".encode()
        # A word's first letters are told apart from the same ones inside it by one more.
        runs = [line[start : start + _RUN] for start in range(max(0, at - 1), at + 2)]
        return all(run in text for run in (*runs, line[: _RUN + 1] * (at < _RUN)))

    for at, letter in enumerate(word):
        if letter.islower() and not could_be(word, at):
            respelt = (word[:at] + other + word[at + 1 :] for other in ascii_lowercase)
            yield from (spelling for spelling in respelt if could_be(spelling, at))
