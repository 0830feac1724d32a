"""The two files of a word list that a phone keeps: its graph, and the words of the coach."""

from functools import cache
from hashlib import sha256

from sirag.engine import vocabularies
from sirag.engine.decency import GRIM, OBSCENE
from sirag.pocket.word_graph import graph_of_lists, word_graph
from sirag.words import WordList, shelf


@cache
def edition() -> str:
    """It changes with the coach's own lists, so that a phone may keep the files for good."""
    lists = (shelf.everyday_words(), shelf.common_words(), shelf.vouched_words())
    sources = [*(one.digest for one in lists), OBSCENE.pattern, GRIM.pattern]
    return sha256(repr(sources).encode()).hexdigest()[:6]


def graph_name(words: WordList) -> str:
    return f"words-{words.digest[:8]}{edition()}.bin"


def coachs_name(graph: str) -> str:
    """`browser/words/shelf.js` finds it beside the graph in the same way."""
    return graph.removesuffix(".bin") + ".coach.bin"


def coachs_graph(words: WordList) -> bytes:
    """In the order in which `browser/coach/engine/vocabularies.js` takes them."""
    return graph_of_lists(
        vocabularies.everyday(words),
        vocabularies.common(words),
        vocabularies.decent(words),
        b"".join(OBSCENE.findall(words.text())),
    )


def word_files(words: WordList) -> dict[str, bytes]:
    """They take a few seconds to make."""
    name = graph_name(words)
    return {name: word_graph(words), coachs_name(name): coachs_graph(words)}
