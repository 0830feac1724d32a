"""One spelling for all that keyboards and apps write in several ways."""

import re
from functools import lru_cache

from sirag.rules.tiles import plain

_LOOKALIKES = (
    dict.fromkeys("‐‑‒–—−→⇒➔➜➡•·", "-")
    | dict.fromkeys("↓⬇", " (vertical) ")
    | {"×": "x"}
    | dict.fromkeys("„”“«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("☺☻🃏", "?")
    | dict.fromkeys("\t\r\v\f\x85\u2028\u2029", " ")
)
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")
_SPACES = re.compile("  +")


# The last text is remembered because the string and the moves are both looked for in it.
@lru_cache(maxsize=1)
def normalised(text: str) -> str:
    """Without diacritics, invisible characters and odd spaces, line for line."""
    text = plain(text)
    text = _LOOKALIKE.sub(lambda found: _LOOKALIKES[found[0]], text)
    return _SPACES.sub(" ", text).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
