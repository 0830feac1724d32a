"""Word lists: read, identify, store, look up."""

from sirag.words.shelf import find_list
from sirag.words.word_list import WordList

__all__ = ["WordList", "find_list"]
