"""CSV, or lines that were pasted or typed, as a table."""

import re
from dataclasses import replace
from itertools import islice

from sirag.contest.rosters.headers import LAST_HEADER_ROW, widest_header
from sirag.contest.rosters.markup import struck_apart, without_markup
from sirag.contest.rosters.sheets import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS, too_long
from sirag.grids import Cell, Grid
from sirag.grids.delimited import cells_in, delimiters, grid_of

# What WhatsApp puts before a message that is copied or exported: its time and its sender.
_CHAT_HEADER = re.compile(
    r"^\u200e?(?:\[(?=[^\]]{0,20}\d:\d\d)[\d\s.,:/APMapm]{9,30}\]"
    r"|\d\d?[./]\d\d?[./]\d{2,4},? \d\d?:\d\d(?:\s?[APap]\.?[Mm]\.?)? -) [^:]{1,60}: "
)
_WRITTEN = re.compile(r"\w")
_MOST_LINES_A_CHILD = 10


def grid_of_text(text: str) -> Grid:
    lines, struck = text.split("\n"), []
    written = [at for at, line in enumerate(lines) if _WRITTEN.search(line)]
    if len(written) > MOST_ROWS * _MOST_LINES_A_CHILD:
        raise too_long()
    for at in written:
        lines[at], crossed = struck_apart(without_markup(_CHAT_HEADER.sub("", lines[at])))
        if crossed:
            struck.append(Cell(at, 0, "", crossed[:LONGEST_CELL]))
    first = [lines[at] for at in written[:LAST_HEADER_ROW]]
    grid = grid_of(lines, max(delimiters(first), key=lambda one: _how_well_split(first, one)))
    return replace(grid, cells=sorted([*struck, *grid.cells])) if struck else grid


def _how_well_split(lines: list[str], delimiter: str) -> float:
    """A comma that splits only the header, as in “Nume, prenume”, is part of its text."""
    rows = (cells_in(line, delimiter) for line in lines)
    table = [list(islice(filter(None, row), MOST_COLUMNS)) for row in rows]
    at, width = widest_header(table)
    splits_only_the_header = (
        width and len(table[at]) > 1 and not any(delimiter in line for line in lines[at + 1 :])
    )
    return 0.5 if splits_only_the_header else width
