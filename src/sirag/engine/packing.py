"""Boards, racks and placements as bytes and numbers.

A letter is 1 to 26. On a board (225 bytes) a joker has 32 added; on a rack it is 27. A placement:

    bits  0–34  the letters put down, five bits each, the first lowest
    bits 35–41  which of them are jokers
    bits 42–50  the first one's spot: 16 × its line + its place in the line
    bits 51–62  the score, so that a larger number is a better placement

Lines 0 to 14 are the rows, and 15 to 29 the columns.
"""

from string import ascii_lowercase, ascii_uppercase

from sirag.rules import JOKER, Board, Move, Square
from sirag.rules.board import EMPTY
from sirag.rules.position import SIZE

ON_BOARD_JOKER, RACK_JOKER = 32, 27
JOKERS_AT, SPOT_AT, SCORE_AT = 35, 42, 51
PASS = 0

_CODES = bytes.maketrans(
    f"{EMPTY}{ascii_uppercase}{JOKER}{ascii_lowercase}".encode(),
    bytes([*range(RACK_JOKER + 1), *range(ON_BOARD_JOKER + 1, ON_BOARD_JOKER + 27)]),
)


def packed(squares_or_tiles: str) -> bytes:
    return squares_or_tiles.encode().translate(_CODES)


def score_of(placement: int) -> int:
    return placement >> SCORE_AT


def tiles_in(placement: int) -> int:
    return ((placement & ((1 << JOKERS_AT) - 1)).bit_length() + 4) // 5


def jokers_in(placement: int) -> int:
    return (placement >> JOKERS_AT & 127).bit_count()


def played(board: bytes, rack: bytes, placement: int) -> tuple[bytes, bytes]:
    """The board after a placement, and the tiles kept."""
    line, place = divmod(placement >> SPOT_AT & 511, 16)
    at, stride = (line * SIZE + place, 1) if line < SIZE else (place * SIZE + line - SIZE, SIZE)
    squares, kept = bytearray(board), bytearray(rack)
    letters, jokers = placement & ((1 << JOKERS_AT) - 1), placement >> JOKERS_AT
    while letters:
        while squares[at]:
            at += stride
        squares[at] = letters & 31 | ON_BOARD_JOKER * (jokers & 1)
        kept.remove(RACK_JOKER if jokers & 1 else letters & 31)
        letters, jokers = letters >> 5, jokers >> 1
    return bytes(squares), bytes(kept)


def as_move(board: Board, placement: int) -> Move:
    if placement == PASS:
        return Move()
    line, place = divmod(placement >> SPOT_AT & 511, 16)
    across = line < SIZE
    first = square = Square(line, place) if across else Square(place, line - SIZE)
    letters = {}
    for at in range(7):
        if letter := placement >> 5 * at & 31:
            while board[square]:
                square = square.step(across)
            is_joker = placement >> JOKERS_AT + at & 1
            letters[square] = (ascii_lowercase if is_joker else ascii_uppercase)[letter - 1]
            square = square.step(across)
    return Move(*board.with_letters(letters).word_through(first, across))
