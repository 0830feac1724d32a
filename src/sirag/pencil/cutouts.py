"""The sizes and the alphabet that the recogniser was trained on. Lengths are in pixels."""

from enum import IntEnum
from string import ascii_uppercase, digits

CROSSED_OUT = "#"
NOTHING = " "
ALPHABET = NOTHING + ascii_uppercase + digits + "+?" + CROSSED_OUT

HEIGHT = 32
ROW_PITCH = 21
"""A cut-out is higher than its row and wider than its column, since writing strays."""
LEFT_MARGIN, RIGHT_MARGIN = 12, 20
SQUARE_SIDE = 26


class Kind(IntEnum):
    POSITION = 0
    WORD = 1
    NUMBER = 2
    LETTERS = 3
    SQUARE = 4


WIDTHS = {Kind.POSITION: 48, Kind.WORD: 128, Kind.NUMBER: 48, Kind.LETTERS: 128}
COLUMNS = (Kind.POSITION, Kind.WORD, Kind.NUMBER, Kind.NUMBER, Kind.LETTERS)
