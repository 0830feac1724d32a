"""Which rows of a roster are headers."""

import re

from sirag.contest.rosters.columns import (
    NAME_COLUMNS,
    NAME_HEADERS,
    Columns,
    columns_named,
    held_under,
    names_in_full,
    words_of,
)
from sirag.contest.rosters.sheets import Table

LAST_HEADER_ROW = 200
_GROUP = re.compile(r"(?:date(?:le)? )?\w+(?: (?:tutore|legal|de contact))*")
_DATUM = re.compile(r"[^\s@]+@\S+|[\d +()./-]{4,}")


def widest_header(table: Table) -> tuple[int, int]:
    """Its row, and how many things it names. A title may name a column too, but fewer."""
    widths = [len(columns_named(row)) for row in table[:LAST_HEADER_ROW]]
    return max(enumerate(widths), key=lambda one: one[1], default=(0, 0))


def header_rows(table: Table) -> list[int]:
    widest, width = widest_header(table)
    if not width:
        return []
    headers = [next((at for at in range(widest) if _starts_a_list(table[at])), widest)]
    columns = columns_named(table[headers[0]])
    for at in range(headers[0] + 1, len(table)):
        if _is_new_header(table[at], columns):
            headers.append(at)
            columns = columns_named(table[at])
    return headers


def is_plain_header(row: list[str]) -> bool:
    """A header of whole names that no title could be taken for."""
    columns = columns_named(row)
    names = [row[at] for held in NAME_COLUMNS for at in columns.get(held, [])]
    is_title = any(re.search(r"\b(?:list|tabel)\w*|\bcu\b", words_of(name)) for name in names)
    return names_in_full(columns) and not is_title and ":" not in "".join(names)


def _starts_a_list(row: list[str]) -> bool:
    return is_plain_header(row) and (len(columns_named(row)) > 1 or _is_all_known(row))


def _is_all_known(row: list[str]) -> bool:
    return all(held_under(cell) for cell in row if cell)


def _is_new_header(row: list[str], columns: Columns) -> bool:
    if not (named := columns_named(row)):
        return False
    is_wide = len(named) >= min(2, len(columns))
    if set(map(held_under, row)) & set(NAME_HEADERS) != {"child"}:
        return is_wide or _starts_a_list(row)
    # A child may be called Copil and play for a “Clubul…”, but has a first name too.
    names = [row[at] for held in NAME_COLUMNS for at in columns.get(held, [])]
    return is_wide and _is_all_known(names) and not any(map(_DATUM.fullmatch, row))


def with_headers_joined(table: Table) -> Table:
    """A header of two rows goes in the lower one."""
    table = list(table)
    for at in range(1, min(len(table), LAST_HEADER_ROW)):
        upper, lower = table[at - 1 : at + 1]
        if _is_continued(upper, lower) or _is_grouped(upper, lower):
            table[at - 1 : at + 1] = [[""] * len(upper), _joined(upper, lower)]
    return table


def _is_continued(upper: list[str], lower: list[str]) -> bool:
    """As when “Telefon” and “E-mail” stand under “Contact”, and nothing under the name."""
    names = [at for at, cell in enumerate(upper) if held_under(cell) in NAME_HEADERS]
    has_headers = sum(map(bool, lower)) > 1 and _is_all_known(lower)
    is_two_rows = sum(map(bool, upper)) > 1 and has_headers
    return is_two_rows and bool(names) and not any(lower[at] for at in names)


def _is_grouped(upper: list[str], lower: list[str]) -> bool:
    """Whether a heading such as “Părinte” stands over some of the columns of names."""
    pairs = zip(_spread(upper), lower, strict=True)
    groups = [group for group, cell in pairs if held_under(cell) in NAME_HEADERS]
    return set(map(_heads_adults, groups)) == {True, False}


def _heads_adults(cell: str) -> bool:
    return held_under(cell) == "adult" and bool(_GROUP.fullmatch(words_of(cell)))


def _spread(row: list[str]) -> list[str]:
    """A merged cell is saved in the first of its columns."""
    spread: list[str] = []
    for cell in row:
        spread.append(cell or (spread[-1] if spread else ""))
    return spread


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    return [
        f"{group} {cell}" if cell and _heads_adults(group) else cell or above
        for above, group, cell in zip(upper, _spread(upper), lower, strict=True)
    ]
