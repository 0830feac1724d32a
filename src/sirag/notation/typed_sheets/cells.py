"""What a cell of a typed sheet holds, told by its looks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sirag.grids import Cell

POSITION = re.compile(r"[A-O][ -]?\d\d?|\d\d?[ -]?[A-O]", re.IGNORECASE)
MOVE = re.compile(rf"(?:T\w{{0,4}} ?\d\d?\W{{1,3}})?(?:{POSITION.pattern})\W{{1,3}}\w\w", re.I)
PASS = re.compile(r"pass?\b", re.IGNORECASE)
NUMBER = re.compile(r"[+-]?\d+\.?")
TILE = re.compile(r"[^\W\d_]|[?*☺]")
NOTHING = re.compile(r"[-–—:\s]*")


class Line(NamedTuple):
    row: int
    """From 0."""
    text: str


def starts_a_move(cell: Cell) -> bool:
    return bool(POSITION.fullmatch(cell.text) or MOVE.match(cell.text))


def joined(cells: Iterable[Cell]) -> str:
    return "\t".join(cell.text for cell in cells)


def says_something(cells: Iterable[Cell]) -> bool:
    """Numbers alone count the rows that are still empty, or the squares of a board."""
    return not all(NUMBER.fullmatch(cell.text) for cell in cells)
