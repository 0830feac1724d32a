"""People's text: made fit for one line, and put in order."""

import unicodedata

_COMMA_BELOW = str.maketrans("şţŞŢ", "șțȘȚ")
_ALPHABET = {letter: at for at, letter in enumerate(" aăâbcdefghiîjklmnopqrsștțuvwxyz")}


def tidy(text: str) -> str:
    """A name or a reason on one line, without invisible characters, and with the right ș and ț."""
    seen = "".join(filter(str.isprintable, " ".join(text.split())))
    # Composed last, or an accent that an invisible character kept apart would join only next time.
    composed = unicodedata.normalize("NFC", seen).translate(_COMMA_BELOW)
    return " ".join(unicodedata.normalize("NFC", composed).split())


def alphabetical(text: str) -> list[int]:
    """A key for Romanian order: Ș after all of S. Other accents and capitals make no difference."""
    letters = tidy(text).casefold().replace("-", " ")
    bare = (one if one in _ALPHABET else unicodedata.normalize("NFD", one)[0] for one in letters)
    return [_ALPHABET.get(letter, len(_ALPHABET) + ord(letter)) for letter in bare]
