"""How the practice partner plays. This file loads nothing heavy."""

from enum import IntEnum


class Level(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    FOLLOWING = 4
    """It scores about as the player does."""
