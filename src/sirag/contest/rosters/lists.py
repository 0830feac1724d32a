"""Where the lists of a roster are: on several sheets, one under another, or side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from sirag.contest.rosters import typed_lines
from sirag.contest.rosters.cells import unwrapped
from sirag.contest.rosters.columns import (
    NAME_COLUMNS,
    NAME_HEADERS,
    Columns,
    columns_named,
    has_other_header,
    held_under,
    words_of,
)
from sirag.contest.rosters.headers import (
    header_rows,
    is_plain_header,
    widest_header,
    with_headers_joined,
)
from sirag.contest.rosters.layouts import one_to_a_row
from sirag.contest.rosters.sheets import Sheet, Table, too_long
from sirag.contest.rosters.typed_lines import has_details, typed_rows
from sirag.language import _

_WHICH_LIST = re.compile(r"\b(?:baieti|fete|boys|girls|primul\w*|(?:celui de )?al \w+lea)\b")
_TITLE = re.compile(
    r"concurs|scrabble|campionat|edit|inscrier|\blist|tabel|\bdata\b|perioad|contest"
)


@dataclass(frozen=True)
class Listing:
    columns: Columns
    rows: Table
    numbers: list[int]
    """Of the rows, as the spreadsheet shows them."""
    header: Sequence[str] = ()
    headings: Sequence[str] = ()
    """What stands just above it, the nearest last."""


def lists_in(sheets: list[Sheet], remarks: list[str]) -> Iterator[Listing]:
    headed = [widest_header(sheet.rows)[1] > 0 for sheet in sheets]
    has_header = any(one and not sheet.is_hidden for one, sheet in zip(headed, sheets, strict=True))
    for number, (sheet, is_headed) in enumerate(zip(sheets, headed, strict=True), start=1):
        if sheet.is_hidden:
            if sheet.rows:
                remarks.append(_("Sheet %(sheet)d is hidden, and was left out.", sheet=number))
            continue
        if sheet.is_cut and (is_headed or not has_header):
            raise too_long()
        remarks += sheet.omissions
        sheet = one_to_a_row(sheet, remarks)
        rows = [[cell and unwrapped(cell) for cell in row] for row in sheet.rows]
        sheet = replace(sheet, rows=with_headers_joined(rows))
        if sheet.left_out:
            remarks.append(_too_wide(sheet.left_out))
        if widest_header(sheet.rows)[1] or is_headed:
            for part in _parts(sheet.rows, remarks):
                yield from _headed_lists(replace(sheet, rows=part), remarks)
        elif (typed := _typed_lists(sheet)) and not (has_header and _may_be_adults(sheet, typed)):
            remarks += _guesses(typed)
            yield from typed
        elif sum(map(any, rows)) > 1 or typed:
            remarks.append(_("Sheet %(sheet)d has no header, and was left out.", sheet=number))


def _may_be_adults(sheet: Sheet, typed: list[Listing]) -> bool:
    """Beside a sheet with a header, one without must show by its years that it has children."""
    (born,) = typed_lines.COLUMNS["born"]
    rows = [row for one in typed for row in one.rows if row[0]]
    return sheet.is_cut or 2 * sum(bool(row[born]) for row in rows) <= len(rows)


def _too_wide(cell: str) -> str:
    return _(
        "There are too many columns, so the emptiest were left out, such as that of “%(value)s”.",
        value=cell[:40],
    )


def _runs(table: Table) -> list[int]:
    """Where each run of columns starts that empty columns set apart."""
    is_used = [any(column) for column in zip(*table, strict=True)]
    runs = groupby(range(len(is_used)), key=is_used.__getitem__)
    return [next(run) for used, run in runs if used]


def _cut(table: Table, starts: list[int]) -> list[Table]:
    return [[row[start:end] for row in table] for start, end in pairwise([*starts, len(table[0])])]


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


def _headed_lists(sheet: Sheet, remarks: list[str]) -> Iterator[Listing]:
    table, headers = sheet.rows, header_rows(sheet.rows)
    above = headers[0] if headers else len(table)
    remarks += [
        left_out(number, row)
        for number, row in zip(sheet.numbers, table[:above], strict=False)
        if _may_be_a_child(row)
    ]
    titles = [" ".join(filter(None, row)) for row in table[:above]]
    for at, end in pairwise([*headers, len(table)]):
        numbers = sheet.numbers[at + 1 : end]
        before = [" ".join(filter(None, row)) for row in table[max(0, at - 2) : at]]
        headings = [sheet.title, *(titles if at == above else before)]
        for places in _places_of_lists(table[at], remarks):
            rows = [[row[place] for place in places] for row in table[at + 1 : end]]
            header = [table[at][place] for place in places]
            if typed := _typed_under(header, rows):
                yield Listing(typed_lines.COLUMNS, typed, numbers, headings=headings)
            else:
                yield Listing(columns_named(header), rows, numbers, header, headings)
                remarks += _unread_columns(header, rows)


def left_out(number: int, cells: list[str]) -> str:
    text = " ".join(filter(None, cells))[:40]
    return _("Row %(row)d: “%(value)s” was not taken for a player.", row=number, value=text)


def _may_be_a_child(row: list[str]) -> bool:
    """A title may have a year too, but it says what it is."""
    is_title = _TITLE.search(words_of(" ".join(row)))
    return any(map(has_details, typed_rows([row]))) and not is_title


def _typed_under(header: list[str], rows: Table) -> Table:
    """Under a lone “Participanți”, each line may hold all about its child."""
    if sum(map(bool, header)) > 1 or "family_first" not in columns_named(header):
        return []
    typed = typed_rows(rows)
    return typed if 2 * sum(map(has_details, typed)) > sum(map(any, rows)) else []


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


def _unread_columns(header: list[str], rows: Table) -> list[str]:
    """Not those known to be about something else, such as a parent's name."""
    columns = columns_named(header)
    unknown = [at for at, cell in enumerate(header) if words_of(cell) and not held_under(cell)]
    return [
        _("The column “%(header)s” was left out.", header=header[at][:70])
        for at in [*(at for held in NAME_COLUMNS for at in columns.get(held, [])[1:]), *unknown]
        if any(row[at] for row in rows)
    ]


def _typed_lists(sheet: Sheet) -> list[Listing]:
    """With no header. Several stand side by side only if each has more than names."""
    if not sheet.rows or has_other_header(sheet.rows):
        return []
    parts = _cut(sheet.rows, _runs(sheet.rows))
    tables = list(map(typed_rows, parts)) if len(parts) > 1 else []
    if not (tables and all(any(map(has_details, table)) for table in tables)):
        tables = [typed_rows(sheet.rows)]
    return [
        Listing(typed_lines.COLUMNS, table, sheet.numbers, headings=[sheet.title])
        for table in tables
        if table
    ]


def _guesses(lists: list[Listing]) -> list[str]:
    (club,) = typed_lines.COLUMNS["club"]
    guesses = [_side_by_side()] if len(lists) > 1 else []
    guesses.append(_("With no header, each name was read as family name first."))
    if any(row[club] for one in lists for row in one.rows):
        guesses.append(_("With no header, the text after each name was read as the club."))
    return guesses


def _side_by_side() -> str:
    return _("Names stand side by side, and all were taken for players.")
