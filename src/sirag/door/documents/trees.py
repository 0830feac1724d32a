"""XML and HTML as trees of a bounded size."""

import re
from functools import lru_cache
from html import unescape
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from sirag.door.decoding import decode
from sirag.language import Unusable, _

MOST_ELEMENTS = 400_000
MOST_ATTRIBUTES_AND_ENTITIES = 1_000_000
DEEPEST = 1000

# No branch can fail once it has begun, so the time is linear whatever is left unclosed. That,
# and three times the speed, is why this is not `html.parser`.
_MARKUP = re.compile(
    r"<(?:(script|style|title|xml)\b.*?(?:</\1\s*>|\Z)"
    r"""|(/?)([a-z][^\s/<>]*+)((?:[^<>=]++|="[^"]*+"?|='[^']*+'?|=)*+)>?"""
    r"|!--.*?(?:-->|\Z)|[!?][^>]*+>?)",
    re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(
    r"""\s(class|id|title|href|style|colspan|rowspan)\s?=\s?(?:"([^"]*)|'([^']*)|(\S*))""", re.I
)
_LONGEST_ATTRIBUTES = 2000
_EMPTY = {"br", "hr", "img"}
_KEPT = {
    *("a", "article", "audio", "blockquote", "dd", "del", "div", "dt", "footer", "header", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "main", "ol", "p", "pre", "s", "section", "span"),
    *("strike", "table", "td", "th", "tr", "ul", "video", "caption"),
}
_INLINE = {"a", "span", "s", "del", "strike", "p"}
_CELL_PARTS = _KEPT - {"table", "tr"}
_ENDS_BY_ITSELF = {
    "p": _INLINE,
    "li": _INLINE | {"li"},
    "td": _CELL_PARTS,
    "th": _CELL_PARTS,
    "tr": _CELL_PARTS | {"tr"},
}
"""For a tag that needs no end, those that its next start closes."""
_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+){0,5}+"
    r"<(?:!doctype\s+html|html|head|body|meta|style|title|table|div|section|h[1-6]|p|pre)[\s>]",
    re.DOTALL | re.IGNORECASE,
)


def is_html(text: str) -> bool:
    return bool(_HTML.match(text, 0, 5000))


def xml_tree(data: bytes | str) -> Element:
    """Names have no namespace."""
    text = (decode(data) if isinstance(data, bytes) else data).lstrip()
    _refuse_crowded(text)
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    # Entities and default attributes are what multiply a small file.
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_damaged
    try:
        parser.Parse(text, True)
    except expat.ExpatError:
        _refuse_damaged()
    root = builder.close()
    for element in root.iter():
        element.tag = _local(element.tag)
        if (names := element.keys()) and ":" in "".join(names):
            element.attrib = {_local(name): value for name, value in element.items()}
    return root


@lru_cache(maxsize=512)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


def html_tree(text: str) -> Element:
    """As forgiving as a browser. Tags that only change the type, such as `b`, are left out."""
    _refuse_crowded(text)
    tree = _Tree()
    first, *rest = _MARKUP.split(text)
    tree.write(_unescaped(first))
    for _hidden, ends, tag, attributes, after in zip(*[iter(rest)] * 5, strict=True):
        if ends:
            tree.close(tag.lower())
        elif tag:
            tree.open(tag.lower(), attributes)
        if after:
            tree.write(_unescaped(after) if "&" in after else after)
    return tree.finished()


class _Tree:
    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._builder.start("html", {})
        self._opened: list[str] = []
        self._counts = dict.fromkeys(_KEPT, 0)
        self.write = self._builder.data

    def open(self, tag: str, attributes: str) -> None:
        if tag in _KEPT:
            while self._opened and self._opened[-1] in _ENDS_BY_ITSELF.get(tag, ()):
                self.close(self._opened[-1])
            self._builder.start(tag, _attributes(attributes[:_LONGEST_ATTRIBUTES]))
            self._opened.append(tag)
            self._counts[tag] += 1
            if len(self._opened) > DEEPEST:
                raise too_tangled()
        elif tag in _EMPTY:
            self._builder.start(tag, {})
            self._builder.end(tag)

    def close(self, tag: str) -> None:
        """With all that was left open inside it."""
        closed = None
        while closed != tag and self._counts.get(tag):
            self._builder.end(closed := self._opened.pop())
            self._counts[closed] -= 1

    def finished(self) -> Element:
        while self._opened:
            self.close(self._opened[-1])
        return self._builder.end("html")


def _unescaped(text: str) -> str:
    try:
        return unescape(text)
    except ValueError:  # A character's number of thousands of digits.
        _refuse_damaged()


@lru_cache(maxsize=512)
def _attributes(written: str) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(written)}


def _refuse_crowded(text: str) -> None:
    ends = text.count("</")
    elements, others = max(text.count("<") - ends, ends), text.count("=") + text.count("&")
    if elements > MOST_ELEMENTS or others > MOST_ATTRIBUTES_AND_ENTITIES:
        raise too_tangled()


def too_tangled() -> Unusable:
    return Unusable(_("This file has too many parts, or parts within parts; give a shorter one."))


def damaged() -> Unusable:
    return Unusable(_("This file is damaged or cut short; save or export it again."))


def _refuse_damaged(*_facts: object) -> NoReturn:
    raise damaged() from None
