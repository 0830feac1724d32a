"""A cell that is merged over several rows, such as a club beside its children, holds for each."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from sirag.contest.rosters.columns import columns_named
from sirag.grids import Grid


def unmerged(grid: Grid) -> Grid:
    """Not in a header, whose two rows are joined later; and a row that is empty stays so."""
    if not any(height > 1 for height in grid.heights.values()):
        return grid
    rows = dict(grid.rows())
    numbers = list(rows)
    cells = {(cell.row, cell.column): cell for cell in grid.cells}
    for number, row in rows.items():
        heights = {cell: grid.heights.get((number, cell.column), 1) for cell in row}
        if max(heights.values()) == 1 or _is_a_header([cell.text for cell in row]):
            continue
        for cell, height in heights.items():
            start, end = bisect_right(numbers, number), bisect_left(numbers, number + height)
            for below in numbers[start:end]:
                cells.setdefault((below, cell.column), cell._replace(row=below))
    return replace(grid, cells=sorted(cells.values()), heights={})


def _is_a_header(row: list[str]) -> bool:
    """A child may be called Copil, but a header has no numbers."""
    return bool(columns_named(row)) and not any(map(str.isdecimal, row))
