"""CSV, TSV, and what is pasted from a spreadsheet."""

import csv
import re
from collections.abc import Sequence

from sirag.grids.grid import Grid
from sirag.language import Unusable, _

_EXCELS_HINT = re.compile(r'"?sep=."?[;,\s]*', re.IGNORECASE)


def delimiters(lines: Sequence[str]) -> list[str]:
    """The likeliest first. `csv.Sniffer` fails under a title, and on lines of unequal length."""
    return sorted("\t;,|", key=lambda one: -sum(one in line for line in lines))


def grid_of(lines: Sequence[str], delimiter: str) -> Grid:
    if lines and _EXCELS_HINT.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    ended = (f"{line}\n" for line in lines)
    try:
        rows = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        return Grid.of_rows(rows)
    except csv.Error:
        # A quotation mark that is never closed must not swallow the lines under it.
        return Grid.of_rows(cells_in(line, delimiter) for line in lines)


def cells_in(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        line = line.replace('"', "")
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        raise Unusable(_("This is no table: one of its lines is far too long.")) from None
