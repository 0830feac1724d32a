"""Text to claims and back: messages, game files, conversations, sheet codes and GCG."""

from sirag.notation.formats.game_file import write_game_file
from sirag.notation.record import Record

__all__ = ["Record", "write_game_file"]
