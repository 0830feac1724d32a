"""Sheets whose cells are given as text, as if the recogniser had seen them so."""

import re

import numpy as np

from sirag.notation.formats.typed_turns import source_of_turns
from sirag.notation.source import Container
from sirag.pencil.cell import Cell, Mark
from sirag.pencil.cutouts import ALPHABET, COLUMNS, Kind
from sirag.pencil.grid import Grid
from sirag.pencil.locating import Printed
from sirag.pencil.row import Row
from sirag.pencil.writing import Writing
from sirag.rules import Player
from tests.pencil.sheets import halves
from tests.samples import played

GAME = played(count=8)


def mark(options, seen=0):
    chances = np.full(len(ALPHABET), 1e-6)
    for one in options:
        chances[ALPHABET.index(one)] += 1
    return Mark(chances / chances.sum(), np.eye(8, dtype=np.float32)[seen])


def cell(text, kind):
    """`[338]` is a character twice as likely a 3 as an 8, and `[1*]` a 1 of an odd shape."""
    marks = re.findall(r"\[.*?]|.", "" if text is None else str(text))
    return Cell([mark(one.strip("[*]"), seen=int("*" in one)) for one in marks], kind)


def writing(game, lines=None, has_grid=True):
    rows = {
        player: [Row(*map(cell, line[:5], COLUMNS)) for line in half]
        for player, half in zip(Player, lines or halves(game), strict=True)
    }
    squares = game.board.squares
    marks = [mark(one.upper().replace(".", " ")) for one in squares]
    grid = Grid(marks, np.array([0.99 * one.islower() for one in squares]), np.zeros(225, bool))
    sums = ({player: cell("", Kind.NUMBER) for player in Player} for _ in range(2))
    return Writing(rows, grid if has_grid else None, *sums, 20, is_cut_off=False, has_pencil=True)


def changed(at, game=GAME, totals=True, **cells):
    lines = halves(game)
    if not totals:
        lines = [[line._replace(total=None) for line in half] for half in lines]
    lines[at % 2][at // 2] = lines[at % 2][at // 2]._replace(**cells)
    return lines


def printed(game):
    return Printed(source_of_turns(game, Container.SHEET, 2), game)


def findings(found):
    return [(one.kind, one.index, one.expected, one.found) for one in found.findings]


def kinds(found):
    return [(one.kind, one.index) for one in found.findings]
