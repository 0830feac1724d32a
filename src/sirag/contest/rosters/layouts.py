"""One child to a row, where a roster has several in one, or one over several."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from sirag.contest.rosters.columns import (
    NAME_COLUMNS,
    NAME_HEADERS,
    Columns,
    columns_named,
    held_under,
)
from sirag.contest.rosters.headers import widest_header
from sirag.contest.rosters.sheets import LONGEST_CELL, MOST_CELLS, MOST_ROWS, Sheet, Table, too_long
from sirag.contest.rosters.typed_cells import facts_in
from sirag.language import _

_NumberedRows = Iterator[tuple[int, list[str]]]

_WHOLE_NAME = re.compile(r"(?:\d{1,3}[.)] ?)?[^\W\da-z][\w'’.-]*(?: [^\W\da-z][\w'’.-]*){1,3}")
_A_CLUB = re.compile(r"\b(?:club|[șşs]coal|lice|colegi|palat|a?cs[sm]?\b)", re.IGNORECASE)
_FIELD = re.compile(r"(?:\d{1,3}[.)] ?)?([^\d:]{2,40}): ?(.+)")
_NEXT_CHILD = re.compile(
    r"(?: / | [șşs]i | (?=\d{1,3}[.)] )|(?:(?<=20\d\d)|(?<=20\d\d\))|(?<=\d ani)) )(?=[^\Wa-z])"
)
_FEWEST_BARE_NAMES = 3


def one_to_a_row(sheet: Sheet, remarks: list[str]) -> Sheet:
    if cards := _from_cards(sheet):
        return cards
    at, width = widest_header(sheet.rows)
    rows = _unstacked(sheet, at, remarks) if width else _unstrung(sheet, remarks)
    numbers: list[int] = []
    table: Table = []
    for number, row in rows:
        numbers.append(number)
        table.append(row)
        if len(table) > len(sheet.rows) + MOST_ROWS:
            raise too_long()
    return replace(sheet, rows=table, numbers=numbers)


def _from_cards(sheet: Sheet) -> Sheet | None:
    """`Nume: Pop Ana`, and under it `An: 2015`: the labels are the header."""
    lines = [", ".join(filter(None, row)) for row in sheet.rows]
    fields = [_FIELD.fullmatch(line) if line.count(":") == 1 else None for line in lines]
    labels = list(dict.fromkeys(field[1] for field in fields if field and held_under(field[1])))
    is_labelled = 2 * sum(map(bool, fields)) > sum(map(bool, lines))
    if not (is_labelled and len(labels) > 1 and columns_named(labels)):
        return None
    if len(labels) * len(lines) > MOST_CELLS:
        raise too_long()
    names = [at for at, label in enumerate(labels) if held_under(label) in NAME_HEADERS]
    # The last column has no header, so what stands in it gets a remark.
    table, numbers, is_open = [[*labels, ""]], [0], False
    for number, line, field in zip(sheet.numbers, lines, fields, strict=True):
        at, text = (
            (labels.index(field[1]), field[2]) if field and field[1] in labels else (-1, line)
        )
        # A card may open with its club, and the one above have none.
        is_next = table[-1][at] or (at == 0 and any(table[-1][one] for one in names))
        if line and (is_next or not is_open or not field):
            table.append([""] * len(table[0]))
            numbers.append(number)
        if line:
            table[-1][at], is_open = text, bool(field)
    return replace(sheet, rows=table, numbers=numbers)


def _unstacked(sheet: Sheet, header: int, remarks: list[str]) -> _NumberedRows:
    """A club's children, one under another in one cell."""
    columns = columns_named(sheet.rows[header])
    for at, (number, row) in enumerate(zip(sheet.numbers, sheet.rows, strict=True)):
        count = _count_stacked(row, columns) if at > header else 1
        births = [row[at] for held in ("born", "age") for at in columns.get(held, [])]
        if count > 1 and any(len(_lines(cell)) == 1 for cell in births):
            count = 1
            remarks.append(_("Row %(row)d: check that it has only one player.", row=number))
        if count == 1:
            yield number, row
            continue
        remarks.append(_several_in(number))
        if max(map(len, row)) >= LONGEST_CELL - 1:
            remarks.append(_("Row %(row)d is too long, and its end was left out.", row=number))
        stacks = [_lines(cell) if len(_lines(cell)) == count else [cell] * count for cell in row]
        yield from ((number, list(cells)) for cells in zip(*stacks, strict=True))


def _count_stacked(row: list[str], columns: Columns) -> int:
    """A long name is broken over two lines too, but they are not both whole names."""
    names = [_lines(row[columns[held][0]]) for held in NAME_COLUMNS if held in columns]
    if len(counts := set(map(len, names))) > 1 or counts <= {0, 1}:
        return 1
    are_whole = all(_WHOLE_NAME.match(" ".join(parts)) for parts in zip(*names, strict=True))
    return counts.pop() if are_whole else 1


def _lines(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, cell.splitlines())))


def _unstrung(sheet: Sheet, remarks: list[str]) -> _NumberedRows:
    """`Pop Ana 2015, Rus Ion 2011`; or bare names, if that line is all that there is."""
    parts = [[one for cell in row for one in _NEXT_CHILD.split(cell) if one] for row in sheet.rows]
    is_alone = sum(len(cells) > 1 for cells in parts) == 1
    for number, row, cells in zip(sheet.numbers, sheet.rows, parts, strict=True):
        is_one_run = sum(filled for filled, _run in groupby(row, key=bool)) == 1
        may_be_bare = is_alone and len(cells) >= _FEWEST_BARE_NAMES
        if len(cells) > 1 and is_one_run and all(_is_a_child(one, may_be_bare) for one in cells):
            remarks.append(_several_in(number))
            yield from ((number, [cell, *[""] * (len(row) - 1)]) for cell in cells)
        else:
            yield number, row


def _is_a_child(cell: str, may_be_bare: bool) -> bool:
    facts, texts = facts_in(cell, follows_a_name=True)
    is_named = bool(texts and _WHOLE_NAME.fullmatch(texts[0])) and not _A_CLUB.search(cell)
    return is_named and (may_be_bare or any(held in ("born", "age") for held, _text in facts))


def _several_in(number: int) -> str:
    return _("Row %(row)d has several names, and each was taken for a player.", row=number)
