"""A move as people type it. Start at `read_message`."""

from sirag.notation.moves.finder import claims_in, may_hold_a_move, read_message

__all__ = ["claims_in", "may_hold_a_move", "read_message"]
