"""How unlike a word a spelling is. A list may lack a word, but hardly the runs of its letters."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sirag.words import WordList

_RUN, _SIGNS = 4, 27
_BYTES_AT_ONCE = 1 << 20


def strange_runs(word: str, words: WordList) -> int:
    """How many of its runs of four letters no word has. Its two ends count as letters."""
    return int((~_known_runs(words)[_runs(f"\n{word}\n".encode())]).sum())


@lru_cache(maxsize=2)
def _known_runs(words: WordList) -> NDArray[np.bool_]:
    text, known = b"\n" + words.text(), np.zeros(_SIGNS**_RUN, bool)
    for start in range(0, len(text), _BYTES_AT_ONCE):
        known[_runs(text[start : start + _BYTES_AT_ONCE + _RUN - 1])] = True
    return known


def _runs(text: bytes) -> NDArray[np.int32]:
    """Each as a number."""
    signs = (np.frombuffer(text, np.uint8).astype(np.int32) - ord("@")).clip(0)
    return np.convolve(signs, _SIGNS ** np.arange(_RUN, dtype=np.int32), "valid")
