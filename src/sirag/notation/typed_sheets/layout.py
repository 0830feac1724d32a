"""Where the string, the names and the moves stand in a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sirag.grids import Cell, Grid
from sirag.grids.delimited import delimiters, grid_of
from sirag.notation.headings import label_of
from sirag.notation.typed_sheets.cells import (
    NOTHING,
    PASS,
    POSITION,
    TILE,
    Line,
    joined,
    says_something,
    starts_a_move,
)
from sirag.notation.typed_sheets.headed_moves import headed_figures, headed_moves
from sirag.notation.typed_sheets.headers import header_in
from sirag.notation.typed_sheets.tile_cells import string_in
from sirag.notation.typed_sheets.totals import remarks_on_totals

_LINES_TO_TELL = 150
_STRING_LABEL = re.compile(r"[sșş]ir(?:ul)?\b[^:]{0,30}:?|(?:tile )?string:?", re.IGNORECASE)


def sheet_in_text(text: str) -> Grid | None:
    """The table of a CSV file that holds a sheet. None for any other text."""
    top = text.split("\n", _LINES_TO_TELL)[:_LINES_TO_TELL]
    delimiter = delimiters(top)[0]
    divided = [line for line in top if delimiter in line]
    if 2 * len(divided) < sum(bool(line.strip()) for line in top):
        return None
    rows = [row for _number, row in grid_of(divided, delimiter).rows()]
    # People put a space after a comma, and a program doesn't.
    saved = grid_of([line for line in divided if f"{delimiter} " not in line], delimiter)
    moves = [one for one in saved.cells if POSITION.fullmatch(one.text) or PASS.fullmatch(one.text)]
    most_in_a_column = max(Counter(cell.column for cell in moves).values(), default=0)
    if most_in_a_column > max(1, len(rows) / 4) or any(map(header_in, rows)):
        return grid_of(text.split("\n"), delimiter)
    return None


def lines_in(grid: Grid) -> list[Line]:
    """First all that stands above or beside the moves, in one text, since a string may run on."""
    moves, rest = headed_moves(_filled(grid))
    labelled, rest = _labelled_lines(rest)
    string = string_in(rest)
    if moves or string:
        # The other lone letters are a drawn board.
        rest = [cell for cell in rest if not TILE.fullmatch(cell.text)]
    if string:
        labelled.append(Line(0, f"Șir: {string}"))
        rest = [cell for cell in rest if not _STRING_LABEL.fullmatch(cell.text)]
    if not moves:
        moves, rest = _unheaded_moves(rest)
    others = [Line(at, joined(row)) for at, row in Grid(rest).rows() if says_something(row)]
    last = max((line.row for line in moves), default=0)
    before = [line for line in [*labelled, *others] if line.row <= last]
    after = sorted(line for line in [*labelled, *others] if line.row > last)
    return [*_as_one(before), *moves, *_as_one(after)]


def wrong_totals_in(grid: Grid) -> list[str]:
    return remarks_on_totals(headed_figures(_filled(grid)))


def _filled(grid: Grid) -> list[Cell]:
    cells = (cell._replace(text=cell.text.strip()) for cell in grid.shown())
    return [cell for cell in cells if not NOTHING.fullmatch(cell.text)]


def _as_one(lines: list[Line]) -> list[Line]:
    return [Line(min(lines).row, "\n".join(line.text for line in lines))] if lines else []


def _labelled_lines(cells: Sequence[Cell]) -> tuple[list[Line], list[Cell]]:
    """`Jucătorul A: Ana`, in one cell or in two; and the other cells."""
    lines, taken = [], set[Cell]()
    for number, row in Grid(cells).rows():
        if any(map(starts_a_move, row)):
            continue
        for cell, beside in zip(row, [*row[1:], None], strict=True):
            label, _colon, value = cell.text.partition(":")
            if cell in taken or not label_of(label):
                continue
            if value.strip():
                lines.append(Line(number, cell.text))
                taken.add(cell)
            elif beside and _is_its_value(cell, beside):
                lines.append(Line(number, f"{label}: {beside.text}"))
                taken |= {cell, beside}
    return lines, [cell for cell in cells if cell not in taken]


def _is_its_value(label: Cell, beside: Cell) -> bool:
    """A lone `A` may be a tile, and `Jucătorul A` may head a column beside `Jucătorul B`."""
    if label.text.endswith(":"):
        return not (":" in beside.text and label_of(beside.text.partition(":")[0]))
    is_a_name = len(beside.text) > 1 and not beside.text.isupper() and beside.text[0].isalpha()
    if TILE.fullmatch(label.text) and not (is_a_name and beside.column == label.column + 1):
        return False
    return TILE.fullmatch(beside.text) is not None or not label_of(beside.text.partition(":")[0])


def _unheaded_moves(cells: list[Cell]) -> tuple[list[Line], list[Cell]]:
    """Each row of the table that has positions in it, in two halves if it has two sides."""
    starts = [cell for cell in cells if starts_a_move(cell)]
    if not starts:
        return [], cells
    sides = sorted(at for at, _count in Counter(cell.column for cell in starts).most_common(2))
    rows = {cell.row for cell in cells if starts_a_move(cell) or PASS.match(cell.text)}
    top = min(rows)
    used = {cell.column for cell in cells if cell.row in rows}
    left, end = sides[0], sides[-1] + 1
    while left - 1 in used:
        left -= 1
    while end in used:
        end += 1
    # B's half is as wide after its position as A's is.
    middle = min(sides[-1], sides[0] + end - sides[-1]) if len(sides) > 1 else end
    inside = [cell for cell in cells if left <= cell.column < end and cell.row >= top]
    lines = [
        Line(number, joined(half))
        for number, row in Grid(inside).rows()
        for half in _halves(row, middle)
        if says_something(half) or (half and end - left == 1)
    ]
    taken = set(inside)
    return lines, [cell for cell in cells if cell not in taken]


def _halves(row: list[Cell], middle: int) -> Iterator[list[Cell]]:
    yield [cell for cell in row if cell.column < middle]
    yield [cell for cell in row if cell.column >= middle]
