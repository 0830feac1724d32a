"""Where the lists of a roster are: on several sheets, one under another, or side by side."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from sirag.contest.rosters.cells import unwrapped
from sirag.contest.rosters.columns import (
    NAME_COLUMNS,
    NAME_HEADERS,
    Columns,
    columns_guessed,
    columns_named,
    held_under,
    words_of,
)
from sirag.contest.rosters.headers import (
    header_rows,
    is_plain_header,
    widest_header,
    with_headers_joined,
)
from sirag.contest.rosters.spreadsheets import (
    MOST_COLUMNS,
    MOST_ROWS,
    Table,
    is_workbook,
    tables_in,
    too_many_rows,
)
from sirag.language import _

_WHICH_LIST = re.compile(r"\b(?:baieti|fete|boys|girls|primul\w*|(?:celui de )?al \w+lea)\b")


@dataclass(frozen=True)
class Listing:
    columns: Columns
    rows: Table
    first_number: int
    """The first row's, as the spreadsheet shows it."""
    is_above_header: bool = False


def lists_in(data: bytes, remarks: list[str]) -> Iterator[Listing]:
    tables = tables_in(data)
    if not is_workbook(data):
        tables = [max(tables, key=_how_well_split)]
    sheets = [with_headers_joined(_evened(table)) for table in tables]
    has_header = any(widest_header(sheet)[1] for sheet in sheets)
    for number, (table, sheet) in enumerate(zip(tables, sheets, strict=True), start=1):
        is_headed = widest_header(sheet)[1] > 0
        if (is_headed or not has_header) and any(map(any, table[MOST_ROWS:])):
            raise too_many_rows()
        if is_headed:
            for part in _parts(sheet, remarks):
                yield from _headed_lists(part, remarks)
        elif not has_header and number == 1:
            yield from _guessed_lists(sheet, remarks)
        elif sum(map(any, sheet)) > 1:
            remarks.append(_("Sheet %(sheet)d has no header, and was left out.", sheet=number))


def _how_well_split(table: Table) -> float:
    """A comma that splits only the header, as in “Nume, prenume”, is part of its text."""
    at, width = widest_header(table)
    splits_only_the_header = (
        width and len(table[at]) > 1 and all(len(row) < 2 for row in table[at + 1 :])
    )
    return 0.5 if splits_only_the_header else width


def _evened(table: Table) -> Table:
    rows = [row[:MOST_COLUMNS] for row in table[:MOST_ROWS]]
    width = max(map(len, rows), default=0)
    return [[cell and unwrapped(cell) for cell in row] + [""] * (width - len(row)) for row in rows]


def _runs(table: Table) -> list[int]:
    """Where each run of columns starts that empty columns set apart."""
    is_used = [any(column) for column in zip(*table, strict=True)]
    runs = groupby(range(len(is_used)), key=is_used.__getitem__)
    return [next(run) for used, run in runs if used]


def _cut(table: Table, starts: list[int]) -> list[Table]:
    return [[row[start:end] for row in table] for start, end in pairwise([*starts, MOST_COLUMNS])]


def _parts(table: Table, remarks: list[str]) -> list[Table]:
    """The tables of a sheet that stand apart, each under a header of its own."""
    runs = _runs(table)
    starts = [
        start
        for start, part in zip(runs, _cut(table, runs), strict=True)
        if is_plain_header(part[widest_header(part)[0]])
    ]
    if len(starts) > 1:
        remarks.append(_side_by_side())
    return _cut(table, [0, *starts[1:]])


def _headed_lists(table: Table, remarks: list[str]) -> Iterator[Listing]:
    headers = header_rows(table)
    if headers:
        above = table[: headers[0]]
        yield Listing(columns_named(table[headers[0]]), above, 1, is_above_header=True)
    for at, end in pairwise([*headers, len(table)]):
        for places in _places_of_lists(table[at], remarks):
            rows = [[row[place] for place in places] for row in table[at + 1 : end]]
            header = [table[at][place] for place in places]
            yield Listing(columns_named(header), rows, at + 2)
            remarks += _unread_names(header, rows)


def _places_of_lists(header: list[str], remarks: list[str]) -> list[list[int]]:
    """The columns of each list under a header that may repeat itself from left to right."""
    labels = [_WHICH_LIST.sub("", words_of(cell)).split() for cell in header]
    names = [at for at, cell in enumerate(header) if held_under(cell) in NAME_HEADERS]
    firsts = [at for at in names if labels[at] == labels[names[0]]]
    lead = _mirrored_lead(labels, firsts)
    starts = [0] + [at - lead for at in firsts[1:]]
    lists = [list(range(start, end)) for start, end in pairwise([*starts, len(header)])]
    named = [columns_named(header, places) for places in lists]
    if len({frozenset(one) & set(NAME_COLUMNS) for one in named}) > 1 or len(lists) == 1:
        return [list(range(len(header)))]
    remarks.append(_side_by_side())
    shared = _shared_by_siblings(header, names)
    return [sorted({*places, *shared}) for places in lists]


def _mirrored_lead(labels: list[list[str]], firsts: list[int]) -> int:
    """How many columns before the name each list has, such as its row numbers."""
    lead = 0
    while lead < firsts[0] and all(
        labels[at - lead - 1] == labels[firsts[0] - lead - 1] for at in firsts
    ):
        lead += 1
    return lead


def _shared_by_siblings(header: list[str], names: list[int]) -> list[int]:
    """A form for several children asks once for the contacts, before them or after."""
    if not all(header[names[0] : names[-1]]):
        return []
    columns = columns_named(header)
    return [
        at
        for held in ("email", "phone", "club")
        if (places := columns.get(held)) and (places[-1] < names[0] or places[0] > names[-1])
        for at in places
    ]


def _unread_names(header: list[str], rows: Table) -> list[str]:
    columns = columns_named(header)
    return [
        _("The column “%(header)s” was left out.", header=header[at])
        for held in NAME_COLUMNS
        for at in columns.get(held, [])[1:]
        if any(row[at] for row in rows)
    ]


def _guessed_lists(table: Table, remarks: list[str]) -> list[Listing]:
    lists = [Listing(columns_guessed(part), part, 1) for part in _cut(table, _runs(table))]
    if len(lists) > 1 and all(len(one.columns) > 1 for one in lists):
        remarks.append(_side_by_side())
    else:
        lists = [Listing(columns_guessed(table), table, 1)]
    remarks.append(_("With no header, each name was read as family name first."))
    if any("club" in one.columns for one in lists):
        remarks.append(_("With no header, the text after each name was read as the club."))
    return [one for one in lists if one.columns]


def _side_by_side() -> str:
    return _("Names stand side by side, and all were taken for players.")
