"""The marks for bold and struck-out type, which come along from chats, forms and web pages."""

import re
from html import unescape

_TAGGED = re.compile(r"<(b|strong|i|em|u|span|font|p)(?: [^<>]{0,200})?>(.{0,300}?)</\1>", re.I)
_STARRED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\w)([^*]{1,300}?)(?<=\S)\1(?![\w*@])")
_STRUCK = re.compile(
    r"(?<![\w~])(~~?)(?=[^\W\d]|\d+[.)] )(?P<chat>[^~]{1,300})(?<=\S)\1(?![\w~])"
    r"|<(s|del|strike)>(?P<page>.{0,300}?)</\3>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{2,5}|#x[\dA-Fa-f]{2,4});")
_DEEPEST = 3


def without_markup(text: str) -> str:
    """Only marks that come in pairs: a lone star starts a footnote."""
    text = _ENTITY.sub(_character, text)
    for _level in range(_DEEPEST):
        text, outer = _STARRED.sub(r"\2", _TAGGED.sub(r"\2", text)), text
        if text == outer:
            break
    return text


def _character(entity: re.Match[str]) -> str:
    """Not in “R&notes;”, of which `unescape` would take the start; nor one that splits a line."""
    character = unescape(entity[0])
    return character if len(character) == 1 and character not in '\r\n\t;,|"' else entity[0]


def struck_apart(text: str) -> tuple[str, str]:
    """What stands, and what is struck out."""
    struck = " ".join(found["chat"] or found["page"] for found in _STRUCK.finditer(text))
    return (_STRUCK.sub("", text), struck) if struck else (text, "")
