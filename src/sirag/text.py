"""People's text, made fit for one line."""

import unicodedata

_COMMA_BELOW = str.maketrans("şţŞŢ", "șțȘȚ")


def tidy(text: str) -> str:
    """A name or a reason on one line, without invisible characters, and with the right ș and ț."""
    seen = "".join(filter(str.isprintable, " ".join(text.split())))
    # Composed last, or an accent that an invisible character kept apart would join only next time.
    composed = unicodedata.normalize("NFC", seen).translate(_COMMA_BELOW)
    return " ".join(unicodedata.normalize("NFC", composed).split())
