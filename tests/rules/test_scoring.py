"""The scorer against games that people played."""

import re

import pytest

from sirag.rules import FRSC, Board, Position, Score, Square, TileSet
from tests.samples import shared

ENGLISH = TileSet.of(
    {
        value: dict.fromkeys(letters, 1)
        for value, letters in {
            1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"
        }.items()
    }
)  # fmt: skip


@pytest.mark.parametrize(
    "opening",
    [
        "H4 VENIT 40, G5 TIV 39",
        "H7 FALD 24, I6 CIME 27, J5 SEM 25",
        "H7 CASA 8, I8 STIRE 13",
        "H8 BURGHEZ 152, 15F FLAMBAJ 308",
    ],
)
def test_published_openings(opening):
    board = Board()
    for position, word, score in map(str.split, opening.split(", ")):
        placement = board.fit(Position.parse(position), word)
        assert Score.of(placement, FRSC).points == int(score)
        board = board.with_letters(placement.new)


def test_every_placement_in_real_gcg_games():
    scored = 0
    for path in shared("gcg").glob("*.gcg"):
        boards = [Board()]
        for line in path.read_text("utf-8", errors="replace").splitlines():
            if re.match(r">.* -- ", line):
                boards.pop()
            if not (move := re.match(r">\S+ +\S+ +(\d+[A-O]|[A-O]\d+) +(\S+) +\+(\d+)", line)):
                continue
            row, column = int(re.search(r"\d+", move[1])[0]), re.search("[A-O]", move[1])[0]
            position = Position(Square(row - 1, ord(column) - ord("A")), move[1][0].isdigit())
            squares = zip(position.squares(len(move[2])), move[2], strict=True)
            word = "".join(boards[-1][square] or letter for square, letter in squares)
            placement = boards[-1].fit(position, word)
            assert Score.of(placement, ENGLISH).points == int(move[3]), line
            boards.append(boards[-1].with_letters(placement.new))
            scored += 1
    assert scored > 150
