"""CSV, or lines that were pasted or typed."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from sirag.contest.rosters.headers import LAST_HEADER_ROW, widest_header
from sirag.contest.rosters.sheets import MOST_COLUMNS, Sheet, cells_of, too_long, unreadable

# As many as a spreadsheet has rows, for it may save the empty ones too.
_MOST_LINES = 1 << 20
_LONGEST_LINE = 100_000
# What WhatsApp puts before a message that is copied or exported: its time and its sender.
_CHAT_HEADER = re.compile(
    r"^\u200e?(?:\[(?=[^\]]{0,20}\d:\d\d)[\d\s.,:/APMapm]{9,30}\]"
    r"|\d\d?[./]\d\d?[./]\d{2,4},? \d\d?:\d\d(?:\s?[APap]\.?[Mm]\.?)? -) [^:]{1,60}: "
)


def text_sheet(text: str) -> Sheet:
    if text.count("\n") > _MOST_LINES:
        raise too_long()
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise unreadable()
    lines = [_CHAT_HEADER.sub("", line) for line in lines] if ":" in text else lines
    if re.fullmatch(r'"?sep=."?[;,\s]*', lines[0], re.IGNORECASE):
        lines[0] = ""
    first = list(islice(filter(re.compile(r"\w").search, lines), LAST_HEADER_ROW))
    likeliest = sorted("\t;,|", key=lambda one: -sum(one in line for line in first))
    delimiter = max(likeliest, key=lambda one: _how_well_split(first, one))
    try:
        return Sheet.of(cells_of(_rows(lines, delimiter)))
    except csv.Error:
        # A quotation mark that is never closed must not swallow the lines under it.
        return Sheet.of(cells_of(_row(line, delimiter) for line in lines))


def _rows(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    ended = (f"{line}\n" for line in lines)
    return csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)


def _row(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        line = line.replace('"', "")
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _how_well_split(lines: list[str], delimiter: str) -> float:
    """A comma that splits only the header, as in “Nume, prenume”, is part of its text."""
    rows = (_row(line, delimiter) for line in lines)
    table = [list(islice(filter(None, row), MOST_COLUMNS)) for row in rows]
    at, width = widest_header(table)
    splits_only_the_header = (
        width and len(table[at]) > 1 and not any(delimiter in line for line in lines[at + 1 :])
    )
    return 0.5 if splits_only_the_header else width
