"""People's text, made fit for one line."""

import unicodedata

_COMMA_BELOW = str.maketrans("şţŞŢ", "șțȘȚ")


def tidy(text: str) -> str:
    """A name or a reason on one line, without invisible characters, and with the right ș and ț."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(filter(str.isprintable, spaced)).translate(_COMMA_BELOW).split())
