"""Mending a game by hand: the rows that were read, a person's edits, and their table."""

from sirag.referee.mending.draft import Draft
from sirag.referee.mending.edits import Edits, mended

__all__ = ["Draft", "Edits", "mended"]
