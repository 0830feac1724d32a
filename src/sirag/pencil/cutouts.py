"""The sizes and the alphabet that the recogniser was trained on. Lengths are in pixels."""

from enum import IntEnum
from string import ascii_uppercase, digits

CROSSED_OUT = "#"
NOTHING = " "
ALPHABET = NOTHING + ascii_uppercase + digits + "+?" + CROSSED_OUT
GAP = "_"
"""Between two words of a line. It has the place after the alphabet."""

HEIGHT = 32
ROW_PITCH = 21
"""A cut-out is higher than its row and wider than its column, since writing strays."""
LEFT_MARGIN, RIGHT_MARGIN = 12, 20
SQUARE_SIDE = 26
CAPITAL_HEIGHT, LINE_STRETCH = 15, 1.3
"""A whole line is scaled by its letters, and widened so that narrow ones stand apart."""


class Kind(IntEnum):
    POSITION = 0
    WORD = 1
    NUMBER = 2
    LETTERS = 3
    SQUARE = 4
    LINE = 5
    """Writing with no cells."""
    STRING = 6
    """A line of the string, whose letters may be boxed, underlined and struck through."""


WIDTHS = {Kind.POSITION: 48, Kind.WORD: 128, Kind.NUMBER: 48, Kind.LETTERS: 128}
COLUMNS = (Kind.POSITION, Kind.WORD, Kind.NUMBER, Kind.NUMBER, Kind.LETTERS)
