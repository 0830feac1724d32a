"""A move as people type it. Start at `read_message`."""

from sirag.notation.moves.finder import claims_in, read_message

__all__ = ["claims_in", "read_message"]
