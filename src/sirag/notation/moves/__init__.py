"""A move as people type it. Start at `read_message`."""

from sirag.notation.moves.finder import read_message

__all__ = ["read_message"]
