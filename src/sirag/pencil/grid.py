"""The control grid, as evidence for which tile went where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sirag.pencil.cell import LETTERS, Mark
from sirag.pencil.photo import Floats
from sirag.rules import Board, Square
from sirag.rules.board import EMPTY
from sirag.rules.position import SIZE

_MISTAKEN, _FORGOTTEN, _SMUDGE = 1e-3, 3e-3, 5e-3
_UNCIRCLED_JOKER, _CIRCLED_TILE = 0.2, 0.01


@dataclass(frozen=True, eq=False)
class Grid:
    marks: Sequence[Mark]
    """One for each square."""
    circled: Floats
    is_hidden: NDArray[np.bool_]

    @cached_property
    def _likelihoods(self) -> Floats:
        """As logarithms, with 0 for each square's best, so that no move gains by its length."""
        chances = np.array([mark.chances for mark in self.marks])
        nothing, letters = chances[:, :1], chances[:, LETTERS]
        weights = np.c_[nothing + _SMUDGE, letters + _MISTAKEN + _FORGOTTEN * nothing]
        likelihoods: Floats = np.log(weights / weights.max(1, keepdims=True))
        likelihoods[self.is_hidden] = 0
        return likelihoods

    @property
    def letters(self) -> Floats:
        return self._likelihoods[:, 1:]

    def for_jokers(self, new: Mapping[Square, str]) -> float:
        """The log-likelihood that just those in lower case are jokers."""
        likelihood = 1.0
        for (row, column), letter in new.items():
            circled = self.circled[row * SIZE + column]
            if letter.islower():
                likelihood *= circled + _UNCIRCLED_JOKER * (1 - circled)
            else:
                likelihood *= 1 - circled + _CIRCLED_TILE * circled
        return float(np.log(likelihood))

    def for_empty_squares(self, board: Board) -> Floats:
        """The log-likelihood of each square that the board leaves empty; 0 for the others."""
        return np.where([one == EMPTY for one in board.squares], self._likelihoods[:, 0], 0)

    def letters_beyond(self, board: Board) -> int:
        """How many squares clearly hold a letter that the board lacks."""
        return int((self.for_empty_squares(board) < -3).sum())
