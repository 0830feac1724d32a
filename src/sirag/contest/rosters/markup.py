"""The marks for bold and struck-out type, which come along from chats, forms and web pages."""

import re

_TAGGED = re.compile(r"<(b|strong|i|em|u|span|font|p)(?: [^<>]{0,200})?>(.{0,300}?)</\1>", re.I)
_STARRED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\w)([^*]{1,300}?)(?<=\S)\1(?![\w*@])")
_STRUCK = re.compile(
    r"(?<![\w~])(~~?)(?=[^\W\d]|\d+[.)] )(?P<chat>[^~]{1,300})(?<=\S)\1(?![\w~])"
    r"|<(s|del|strike)>(?P<page>.{0,300}?)</\3>",
    re.IGNORECASE,
)
_DEEPEST = 3


def without_emphasis(text: str) -> str:
    """Only marks that come in pairs: a lone star starts a footnote."""
    for _level in range(_DEEPEST):
        text, outer = _STARRED.sub(r"\2", _TAGGED.sub(r"\2", text)), text
        if text == outer:
            break
    return text


def struck_apart(text: str) -> tuple[str, str]:
    """What stands, and what is struck out."""
    struck = " ".join(found["chat"] or found["page"] for found in _STRUCK.finditer(text))
    return (_STRUCK.sub("", text), struck) if struck else (text, "")
