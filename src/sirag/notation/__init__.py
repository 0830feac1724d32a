"""Text to claims and back: messages and game files."""

from sirag.notation.game_file import write_game_file
from sirag.notation.record import Record

__all__ = ["Record", "write_game_file"]
