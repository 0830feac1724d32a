"""Learns a hand from the sheet itself, once a first reading has said what most characters are.

If this child's I was taken for a T in ten words that leave no doubt, it will be in the eleventh
too. No cell is corrected by what was learnt from it, or a slip would be read as what it should be.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from sirag.pencil.cell import Cell, Mark
from sirag.pencil.cutouts import ALPHABET, COLUMNS, CROSSED_OUT
from sirag.pencil.photo import Floats
from sirag.pencil.recogniser import softmax
from sirag.pencil.search import Step
from sirag.pencil.writing import Writing
from sirag.rules import Player
from sirag.rules.board import EMPTY
from sirag.rules.turn import PASS

_CHARACTERS = slice(1, ALPHABET.index(CROSSED_OUT))
_FOLDS = 4
_STEPS = 25
_STIFFNESS = 0.15
_MISLABELLED = 0.01
_UNKNOWN = -1


def adapted(copy: Writing, path: Sequence[Step]) -> Writing:
    labels = dict(_labels(path))
    cells = [cell for half in copy.rows.values() for row in half for cell in row.cells]
    cells += [*copy.totals.values(), *copy.finals.values()]
    groups = [(cell.marks, labels.get(cell)) for cell in cells]
    if copy.grid:
        board = path[-1].game.board.squares.upper()
        for mark, letter in zip(copy.grid.marks, board, strict=True):
            groups.append(([mark], None if letter == EMPTY else letter))
    marks = [mark for group, _text in groups for mark in group]
    targets = np.array([label for group in groups for label in _aligned(*group)])
    if not (targets != _UNKNOWN).any():
        return copy
    folds = np.array(
        [at // len(COLUMNS) % _FOLDS for at, (group, _text) in enumerate(groups) for _mark in group]
    )
    better = iter(_corrected(marks, targets, folds))
    new = {cell: Cell([next(better) for _mark in cell.marks], cell.kind) for cell in cells}
    return replace(
        copy,
        rows={
            player: [row.with_cells([new[cell] for cell in row.cells]) for row in half]
            for player, half in copy.rows.items()
        },
        grid=copy.grid and replace(copy.grid, marks=list(better)),
        totals={player: new[copy.totals[player]] for player in Player},
        finals={player: new[copy.finals[player]] for player in Player},
    )


def _labels(path: Sequence[Step]) -> Iterator[tuple[Cell, str]]:
    """Totals are left out: one wrong score would mislabel all that follow."""
    for step in path:
        if row := step.row:
            turn = step.game.turns[-1]
            yield row.position, str(turn.position or "")
            yield row.word, (turn.word or PASS).upper()
            yield row.score, str(turn.score)
            yield row.letters, turn.letters


def _aligned(marks: Sequence[Mark], text: str | None) -> list[int]:
    """A character for each mark, where they pair off plainly."""
    labels = [_UNKNOWN] * len(marks)
    clear = [at for at, mark in enumerate(marks) if mark.chances[_CHARACTERS].sum() > 0.5]
    if text and len(clear) == len(text):
        pairs = list(zip(clear, map(ALPHABET.index, text), strict=True))
        if 2 * sum(marks[at].chances[label] < 0.02 for at, label in pairs) <= len(text) + 1:
            for at, label in pairs:
                labels[at] = label - _CHARACTERS.start
    return labels


def _corrected(marks: Sequence[Mark], targets: Floats, folds: Floats) -> list[Mark]:
    """Fits a small change to the recogniser's last layer, once without each fold."""
    chances = np.array([mark.chances for mark in marks])
    logits = np.log(chances[:, _CHARACTERS] + 1e-9)
    known = targets != _UNKNOWN
    seen = np.array([mark.seen for mark in marks], float)
    seen -= seen[known].mean(0)
    seen /= np.linalg.norm(seen, axis=1, keepdims=True) + 1e-9
    for fold in range(_FOLDS):
        taught, held = known & (folds != fold), folds == fold
        change = _fitted(seen[taught], logits[taught], targets[taught].astype(int))
        inked = chances[held, _CHARACTERS].sum(1, keepdims=True)
        chances[held, _CHARACTERS] = inked * softmax(logits[held] + seen[held] @ change)
    return [mark._replace(chances=one) for mark, one in zip(marks, chances, strict=True)]


def _fitted(seen: Floats, logits: Floats, targets: np.ndarray) -> Floats:
    """Logistic regression with a ridge, by steps that a bound on its curvature keeps safe."""
    wanted = np.eye(logits.shape[1])[targets]
    reach = np.linalg.inv(0.08 * seen.T @ seen + _STIFFNESS * np.eye(seen.shape[1]))
    change = np.zeros((seen.shape[1], logits.shape[1]))
    for _step in range(_STEPS):
        chances = softmax(logits + seen @ change)
        right = (chances * wanted).sum(1, keepdims=True)
        trust = right / (right + _MISLABELLED / logits.shape[1])
        change += reach @ (seen.T @ (trust * (wanted - chances)) - _STIFFNESS * change)
    return change
