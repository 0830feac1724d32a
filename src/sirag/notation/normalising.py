"""One spelling for all that keyboards and apps write in several ways."""

import re

from sirag.rules.tiles import plain

_LOOKALIKES = (
    dict.fromkeys("‐‑‒–—−→⇒➔➜➡↓⬇•·", "-")
    | {"×": "x"}
    | dict.fromkeys("„”“«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("☺☻🃏", "?")
    | dict.fromkeys("\t\r\v\f\x85\u2028\u2029", " ")
)
_SPACES = re.compile("  +")


def normalised(text: str) -> str:
    """Without diacritics, invisible characters and odd spaces, line for line."""
    text = plain(text)
    for character in _LOOKALIKES.keys() & set(text):
        text = text.replace(character, _LOOKALIKES[character])
    return _SPACES.sub(" ", text).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
