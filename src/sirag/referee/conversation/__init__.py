"""From a conversation to the rows of its sheet: which message stands for each turn.

The game is the witness throughout. Where it can't decide, the row keeps its other readings.
"""

from sirag.referee.conversation.reader import Sorted, sort_out

__all__ = ["Sorted", "sort_out"]
