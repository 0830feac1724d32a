"""Excel's workbooks, cell by cell.

The libraries make room for every cell up to the farthest, which for one stray cell is gigabytes.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import islice

from sirag.contest.rosters.files.numbers import date_text, number_text
from sirag.contest.rosters.files.xml_events import events_in, looks_too_long, whole_number
from sirag.contest.rosters.sheets import Cell, Sheet, too_long, unreadable
from sirag.door.archives import Archive

WORKBOOK = "xl/workbook.xml"
_LINKS = "xl/_rels/workbook.xml.rels"
_DATE_FORMATS = {"14", "15", "16", "17", "22"}
_LITERALS = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|general', re.IGNORECASE)
_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")
_FACTS = ("Id", "Target", "id", "name", "state", "date1904", "numFmtId", "formatCode")
_MOST_PARTS, _MOST_TEXTS = 70_000, 500_000
_CELLS_TO_FIND_A_HEADER = 2000


def xlsx_sheets(archive: Archive) -> Iterator[Sheet]:
    book = _Book(archive)
    for sheet in book.sheets:
        path = book.paths.get(sheet.get("id", ""), "")
        content = book.part(path if path.startswith("/") else f"xl/{path}")
        is_cut = looks_too_long(content)
        cells = islice(book.cells(content), _CELLS_TO_FIND_A_HEADER if is_cut else None)
        found = Sheet.of(cells, sheet.get("name", ""), sheet.get("state", "visible") != "visible")
        yield replace(found, is_cut=True) if is_cut else found


class _Book:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.names}
        self.paths = {
            link.get("Id", ""): link.get("Target", "")
            for _tag, link in self._tags(_LINKS, "Relationship")
        }
        about = self._tags(WORKBOOK, "sheet", "workbookPr")
        self.sheets = [facts for tag, facts in about if tag == "sheet"]
        self._is_1904 = any(facts.get("date1904") in ("1", "true") for _tag, facts in about)
        self._texts: list[str] = []
        self._further_texts = self._shared_texts()
        self._dates = self._date_styles() if "xl/styles.xml" in self._names else set()

    def cells(self, content: bytes) -> Iterator[Cell]:
        row, column, value = -1, -1, ""
        cell: dict[str, str] = {}
        for tag, facts, text in events_in(content):
            if tag == "c":
                cell, value = facts, ""
                letters = facts.get("r", "").rstrip("0123456789")
                column = _column_at(letters[:4]) if letters else column + 1
            elif tag in ("/v", "/t"):
                value = (value + text)[:1000]
            elif tag == "/c" and value:
                yield row, column, _ESCAPE.sub(" ", self._shown(value, cell))
            elif tag == "row":
                row, column = whole_number(facts.get("r"), row + 2) - 1, -1

    def _shown(self, value: str, cell: dict[str, str]) -> str:
        match cell.get("t", "n"):
            case "s":
                return self._shared_text(whole_number(value.strip(), _MOST_TEXTS))
            case "n" if cell.get("s", "0") in self._dates:
                return date_text(value, self._is_1904)
            case "n":
                return number_text(value)
            case "d":
                return value[:10]
            case "b":
                return str(value == "1")
        return value

    def _shared_text(self, at: int) -> str:
        if at > _MOST_TEXTS:
            raise too_long()
        self._texts += islice(self._further_texts, max(0, at + 1 - len(self._texts)))
        if at >= len(self._texts):
            raise unreadable()
        return self._texts[at]

    def _shared_texts(self) -> Iterator[str]:
        value = ""
        for tag, _facts, text in events_in(self.part("xl/sharedStrings.xml")):
            if tag == "/t":
                value = (value + text)[:300]
            elif tag == "/si":
                yield value
                value = ""

    def _date_styles(self) -> set[str]:
        formats, styles = set(_DATE_FORMATS), []
        for tag, facts in self._tags("xl/styles.xml", "numFmt", "cellXfs", "xf", "/cellXfs"):
            if tag == "xf":
                styles.append(facts.get("numFmtId"))
            elif tag == "cellXfs":
                styles.clear()
            elif tag == "/cellXfs":
                break
            elif re.search("[dDyY]", _LITERALS.sub("", facts.get("formatCode", "")[:255])):
                formats.add(facts.get("numFmtId", ""))
        return {str(at) for at, style in enumerate(styles) if style in formats}

    def _tags(self, name: str, *wanted: str) -> list[tuple[str, dict[str, str]]]:
        found = []
        for tag, facts, _text in events_in(self.part(name)):
            if tag in wanted:
                found.append((tag, {key: facts[key] for key in _FACTS if key in facts}))
                if len(found) > _MOST_PARTS:
                    raise unreadable()
        return found

    def part(self, name: str) -> bytes:
        if not (found := self._names.get(name.lower().lstrip("/"))):
            raise unreadable()
        return self._archive.read(found)


@lru_cache(maxsize=1024)
def _column_at(letters: str) -> int:
    return reduce(lambda column, letter: 26 * column + (ord(letter) & 31), letters, 0) - 1
