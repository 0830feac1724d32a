"""The string typed one tile to a cell, as the sheet prints it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from sirag.grids import Cell, Grid
from sirag.notation.normalising import normalised
from sirag.notation.typed_sheets.cells import TILE
from sirag.rules import FRSC

_TILES = Counter(FRSC.tiles)
_MOST_SLIPS = 5


def string_in(cells: Sequence[Cell]) -> str:
    """Also one with a few slips, so that the referee can name them. Empty if there is none."""
    tiles = [cell for cell in cells if TILE.fullmatch(cell.text)]
    blocks = (block for part in [tiles, *_side_by_side(tiles)] for block in _blocks(part))
    # A drawn board has nearly the same letters, but shows no joker as such.
    best = min((block for block in blocks if "?" in block), key=_slips, default="")
    return best if _slips(best) <= _MOST_SLIPS else ""


def _side_by_side(tiles: list[Cell]) -> list[list[Cell]]:
    """The parts that empty columns set apart."""
    columns = enumerate(sorted({cell.column for cell in tiles}))
    runs = groupby(columns, key=lambda column: column[1] - column[0])
    run_of = {column: run for run, its in runs for _at, column in its}
    parts: dict[int, list[Cell]] = {}
    for cell in tiles:
        parts.setdefault(run_of[cell.column], []).append(cell)
    return list(parts.values())


def _blocks(tiles: list[Cell]) -> Iterator[str]:
    """Each run of whole rows that has about as many tiles as the set."""
    typed = ("".join(cell.text for cell in row) for _number, row in Grid(tiles).rows())
    rows = [normalised(row).upper().replace("*", "?") for row in typed]
    for start in range(len(rows)):
        block = ""
        for row in rows[start : start + len(FRSC.tiles) + _MOST_SLIPS]:
            block += row
            if len(block) > len(FRSC.tiles) + _MOST_SLIPS:
                break
            if len(block) >= len(FRSC.tiles) - _MOST_SLIPS:
                yield block


def _slips(block: str) -> int:
    typed = Counter(block)
    return (typed - _TILES).total() + (_TILES - typed).total()
