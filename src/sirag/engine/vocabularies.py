"""The words that the coach may use with a game's list, each followed by a line feed.

For the built-in list they are only those that Sirag can vouch for. This file loads nothing heavy.
"""

from sirag.engine.decency import OBSCENE, suits_a_child
from sirag.words import WordList
from sirag.words.shelf import common_words, everyday_words, for_the_coach


def decent(words: WordList) -> bytes:
    """All but the obscene ones."""
    return OBSCENE.sub(b"", for_the_coach(words).text())


def common(words: WordList) -> bytes:
    """The frequent ones that suit a child."""
    return _among(common_words(), for_the_coach(words))


def everyday(words: WordList) -> bytes:
    """Those that a nine-year-old knows."""
    return _among(everyday_words(), for_the_coach(words))


def _among(chosen: WordList, words: WordList) -> bytes:
    kept = (one for one in chosen.text().decode().split() if one in words)
    return "".join(f"{one}\n" for one in kept if suits_a_child(one)).encode()
