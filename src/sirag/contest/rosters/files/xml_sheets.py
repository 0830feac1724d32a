"""LibreOffice's spreadsheets, and the XML that programs save for Excel under the name `.xls`."""

from collections.abc import Iterator
from itertools import takewhile

from sirag.contest.rosters.files.numbers import number_text
from sirag.contest.rosters.files.xml_events import Event, events_in, looks_too_long, whole_number
from sirag.contest.rosters.sheets import Cell, Sheet, too_long, unreadable

_ODS_CELLS = ("table-cell", "covered-table-cell")
_ODS_SPACES = ("p", "s", "tab", "line-break")
_REPEATS = "number-columns-repeated"
_WIDEST_ROW = 1 << 14
_LONGEST_TEXT = 1000


def ods_sheets(content: bytes) -> Iterator[Sheet]:
    events, hidden, style = _events(content), set[str](), ""
    for tag, facts, _text in events:
        if tag == "style":
            style = facts.get("name", "")
        elif tag == "table-properties" and facts.get("display") == "false":
            hidden.add(style)
        elif tag == "table":
            cells = _ods_cells(_inside("table", events))
            yield Sheet.of(cells, facts.get("name", ""), facts.get("style-name") in hidden)


def _ods_cells(events: Iterator[Event]) -> Iterator[Cell]:
    row = 0
    for tag, facts, _text in events:
        if tag == "table-row":
            filled = _ods_row(_inside(tag, events))
            end = row + whole_number(facts.get("number-rows-repeated"), 1)
            for number in range(row, end) if filled else ():
                yield from ((number, at, text) for at, text in filled)
            row = end


def _ods_row(events: Iterator[Event]) -> list[tuple[int, str]]:
    filled: list[tuple[int, str]] = []
    column = 0
    for tag, facts, _text in events:
        if tag in _ODS_CELLS:
            shown, end = _text_of(tag, events), column + whole_number(facts.get(_REPEATS), 1)
            value = facts.get("date-value", "")[:10] or number_text(facts.get("value", "")[:30])
            if text := value.strip() or shown:
                if len(filled) + end - column > _WIDEST_ROW:
                    raise unreadable()
                filled += ((at, text) for at in range(column, end))
            column = end
    return filled


def excel_xml_sheets(content: bytes) -> Iterator[Sheet]:
    events = _events(content)
    for tag, facts, _text in events:
        if tag == "Worksheet":
            yield Sheet.of(_excel_cells(_inside(tag, events)), facts.get("Name", ""))


def _excel_cells(events: Iterator[Event]) -> Iterator[Cell]:
    """Rows and cells follow each other, unless one gives its own number."""
    row = column = 0
    for tag, facts, _text in events:
        if tag == "Row":
            row, column = whole_number(facts.get("Index"), row + 1), 0
        elif tag == "Cell":
            column = whole_number(facts.get("Index"), column + 1)
            yield row - 1, column - 1, _text_of(tag, events).removesuffix("T00:00:00.000")
            column += whole_number(facts.get("MergeAcross"), 0)


def _events(content: bytes) -> Iterator[Event]:
    if looks_too_long(content):
        raise too_long()
    return events_in(content)


def _inside(tag: str, events: Iterator[Event]) -> Iterator[Event]:
    end = f"/{tag}"
    return takewhile(lambda event: event[0] != end, events)


def _text_of(cell: str, events: Iterator[Event]) -> str:
    """Without the cell's comment."""
    text, is_comment = "", False
    for tag, _facts, before in _inside(cell, events):
        if not is_comment and len(text) < _LONGEST_TEXT:
            text += before + " " * (tag in _ODS_SPACES)
        if tag.lstrip("/") in ("annotation", "Comment"):
            is_comment = not tag.startswith("/")
    return text.strip()
