"""XML read as it goes by. A sheet's formatting alone can be too large to hold as a tree."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from sirag.contest.rosters.sheets import MOST_CELLS, MOST_ROWS, unreadable
from sirag.door.documents.trees import too_tangled

Event = tuple[str, dict[str, str], str]
"""A tag with no namespace, such as `row` or `/row`; its attributes; the text just before it."""

_MOST_TAGS = 2_000_000
_PIECE, _LONGEST_PART = 1 << 15, 1 << 20
_DEEPEST, _MOST_NAMES = 100, 3000
_END_OF_VALUE = re.compile(rb"</(?<=[^>]</)(?:v|t(?=></is)|text:p|Data)>")
_END_OF_ROW = re.compile(rb"</(?:row|Row|table:table-row)>")


def events_in(data: bytes) -> Iterator[Event]:
    if data.count(b"<") > _MOST_TAGS:
        raise too_tangled()
    listener, last_heard = _Listener(), 0
    for at in range(0, len(data) + 1, _PIECE):
        try:
            listener.parser.Parse(data[at : at + _PIECE], at + _PIECE > len(data))
        except expat.ExpatError:
            raise unreadable() from None
        last_heard = at if listener.events else last_heard
        if at - last_heard > _LONGEST_PART or len(listener.names) > _MOST_NAMES:
            raise too_tangled()
        yield from listener.events
        listener.events.clear()


def looks_too_long(data: bytes) -> bool:
    """Counted without parsing, so that a refusal is quick. It may miss some cells."""
    rows, after = 0, 0
    for cells, value in enumerate(_END_OF_VALUE.finditer(data), start=1):
        rows += bool(_END_OF_ROW.search(data, after, value.start()))
        after = value.end()
        if cells > MOST_CELLS or rows > MOST_ROWS:
            return True
    return False


def whole_number(written: str | None, otherwise: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 10 else otherwise


class _LocalNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return self.setdefault(name, name.rpartition(":")[2])


class _Listener:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.names = _LocalNames()
        self._text: list[str] = []
        self._depth = 0
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text.append
        self.parser.StartDoctypeDeclHandler = self._refuse

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise too_tangled()
        local = {self.names[name]: value for name, value in attributes.items()}
        self.events.append((self.names[tag], local, "".join(self._text)))
        self._text.clear()

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self.events.append((f"/{self.names[tag]}", {}, "".join(self._text)))
        self._text.clear()

    def _refuse(self, *_facts: object) -> None:
        """Entities, which multiply a small file, are declared there."""
        raise unreadable()
