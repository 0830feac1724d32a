"""Names and numbers that are of nobody known. An erased child's can be found only in this way."""

import re
from collections.abc import Container, Iterable, Sequence

from sirag.contest.mentions import BETWEEN_DIGITS, Mentions, is_in, spellings_in, words_in

_PHONE = re.compile(rf"(?<!\d)(?:\+|00|40(?=7)|0(?=[237]))(?:{BETWEEN_DIGITS}\d){{9,13}}")
_EXTENSION = re.compile(r"\.\w{2,4}(?= ›|,|$)")
_OF_CAMERAS_AND_APPS = """
    IMG IMAGE IMAGINE DSC PXL WA PHOTO FOTO POZA SCAN SCANARE SCREENSHOT CAPTURA
    WHATS APP WHATSAPP TELEGRAM MESSENGER CHAT CONVERSATIE EXPORT MESSAGE MESSAGES MESAJE
    DOCUMENT PAGE PAGINA TEXT RESULT SIRAG SHEET FISA GAME PARTIDA ROUND RUNDA
    WITH AND AT FROM CU DE LA SI
"""
_FILE_WORDS = frozenset(_OF_CAMERAS_AND_APPS.split())


def strangers_in(labels: Sequence[str], known: Sequence[str], ordinary: Container[str]) -> Mentions:
    """`labels` are names of files or of people, and `known` the full names that may stay."""
    words = (word for label in labels for word in _strange_words(label, known, ordinary))
    phones = [phone for label in labels for phone in _PHONE.findall(label)]
    return Mentions(" ".join(dict.fromkeys(words)), phones, known, ordinary)


def _strange_words(label: str, known: Iterable[str], ordinary: Container[str]) -> list[str]:
    present = set(words_in(label))
    names = (set(words_in(name)) for name in known)
    of_the_known = {word.upper() for name in names if name <= present for word in name}
    words = [
        word
        for word in spellings_in(_EXTENSION.sub("", label))
        if not (is_in(word, _FILE_WORDS) or is_in(word, of_the_known))
    ]
    # Many names are ordinary words too, so one that is surely a name takes the others along.
    has_a_name = any(word.istitle() or not is_in(word, ordinary) for word in words)
    return words if has_a_name else []
