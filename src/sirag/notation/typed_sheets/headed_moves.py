"""The moves under a header, whose columns may stand in any order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from sirag.grids import Cell, Grid
from sirag.notation.typed_sheets.cells import MOVE, NUMBER, PASS, Line, joined, says_something
from sirag.notation.typed_sheets.headers import Header, Side, header_in
from sirag.notation.typed_sheets.openings import is_opened_by_the_second
from sirag.notation.typed_sheets.totals import Figures

_TURN = re.compile(r"(?:t\w{0,4} ?)?(\d{1,3})\W?[ab]?", re.IGNORECASE)
_HAS_ITS_TURN = re.compile(r"t\w{0,4} ?\d", re.IGNORECASE)
_DOWN = re.compile(r"[v↓⬇j]|down", re.IGNORECASE)
_SQUARE = re.compile(r"([a-o])\W*(\d\d?)|(\d\d?)\W*([a-o])", re.IGNORECASE)


@dataclass
class _Move:
    row: int
    turn: int | None
    text: str
    figures: Figures
    before: list[Line] = field(default_factory=list)
    """The rows above it that are no moves."""
    after: list[Line] = field(default_factory=list)
    """The remark in its own row."""


def headed_moves(cells: Sequence[Cell]) -> tuple[list[Line], list[Cell]]:
    """In the order of play, and the cells that are no part of their tables."""
    moves, rest = _in_order_of_play(cells)
    return list(_lines(moves)), rest


def headed_figures(cells: Sequence[Cell]) -> list[Figures]:
    return [move.figures for move in _in_order_of_play(cells)[0]]


def _in_order_of_play(cells: Sequence[Cell]) -> tuple[list[_Move], list[Cell]]:
    moves: list[_Move] = []
    taken, columns_of_turns = set[Cell](), 0
    for header, rows in _tables(cells):
        moves += (found := _table_moves(header, rows[1:]))
        if found:
            taken.update(cell for row in rows for cell in row if cell.row <= found[-1].row)
            columns_of_turns += len({at for side in header.sides for at in side.get("turn", [])})
    rest = [cell for cell in cells if cell not in taken]
    if columns_of_turns > 1:
        turns = groupby(_in_turn(moves), key=lambda move: move.turn)
    else:
        turns = groupby(moves, key=lambda move: move.row)
    return _opener_first([list(turn) for _key, turn in turns], rest), rest


def _opener_first(turns: list[list[_Move]], around: Sequence[Cell]) -> list[_Move]:
    are_pairs = bool(turns) and len(turns[0]) == max(map(len, turns)) == 2
    if are_pairs and is_opened_by_the_second(turns[0][0].text, turns[0][1].text, around):
        return [move for turn in turns for move in reversed(turn)]
    return [move for turn in turns for move in turn]


def _tables(cells: Sequence[Cell]) -> list[tuple[Header, list[list[Cell]]]]:
    """Each header, with the rows in its columns from itself to the next one."""
    tables: list[tuple[Header, list[list[Cell]]]] = []
    for _number, row in Grid(cells).rows():
        if header := header_in(row):
            tables.append((header, []))
        if tables and (inside := [cell for cell in row if cell.column in tables[-1][0].span]):
            tables[-1][1].append(inside)
    return tables


def _table_moves(header: Header, rows: list[list[Cell]]) -> list[_Move]:
    """Whatever else stands among them is kept, for the referee to read or to ask about."""
    moves: list[_Move] = []
    between: list[Line] = []
    for row in rows:
        if found := list(_moves_in(row, header)):
            found[0].before, between = between, []
            if remarks := _unheaded(row, header):
                found[-1].after = [Line(row[0].row, joined(remarks))]
            moves += found
        elif says_something(row):
            between.append(Line(row[0].row, joined(row)))
    return moves


def _moves_in(row: list[Cell], header: Header) -> Iterator[_Move]:
    texts = {cell.column: " ".join(cell.text.split()) for cell in row}
    for side in header.sides:
        parts = {held: [texts[at] for at in side[held] if at in texts] for held in side}
        turn = _TURN.fullmatch("".join(parts.get("turn", [])))
        play = " ".join(filter(None, [_position(parts), *parts["word"]]))
        if play and (turn or MOVE.match(play) or PASS.match(play)):
            scored = " ".join([play, *parts.get("score", [])[:1]])
            letters = _letters(parts, side)
            text = f"{scored}. {letters}" if letters else scored
            score = 0 if PASS.match(play) else next(iter(_numbers(parts, "score")), None)
            figures = Figures(row[0].row, score, _numbers(parts, "total"))
            yield _Move(row[0].row, int(turn[1]) if turn else None, text, figures)


def _numbers(parts: dict[str, list[str]], held: str) -> list[int]:
    return [int(text) for text in parts.get(held, []) if re.fullmatch(r"\d{1,4}", text)]


def _position(parts: dict[str, list[str]]) -> str:
    """`H`, `4` and `vertical`, each in its own column, are `4H`."""
    typed = " ".join(parts.get("position") or parts.get("row_or_column", []))
    if not (square := _SQUARE.fullmatch(typed)):
        return typed
    letter, number = square[1] or square[4], square[2] or square[3]
    direction = parts.get("direction")
    is_down = _DOWN.match(direction[0]) if direction else square[3]
    return number + letter if is_down else letter + number


def _letters(parts: dict[str, list[str]], side: Side) -> str:
    """Letters before the word, with no `+`, are those that it was made from, and no claim."""
    letters = "+".join(parts.get("letters", []))
    return letters if letters and ("+" in letters or side["letters"] > side["word"]) else ""


def _unheaded(row: list[Cell], header: Header) -> list[Cell]:
    known = {at for side in header.sides for places in side.values() for at in places}
    return [cell for cell in row if cell.column not in known and not NUMBER.fullmatch(cell.text)]


def _in_turn(moves: list[_Move]) -> list[_Move]:
    """Each player may have a table of their own, and a long table may go on beside itself."""
    counts = Counter(move.turn for move in moves)
    if None in counts or max(counts.values(), default=0) > 2:
        return moves
    return sorted(moves, key=lambda move: move.turn or 0)


def _lines(moves: list[_Move]) -> Iterator[Line]:
    """A turn has two moves, so numbers that never come twice count something else."""
    turns = [move.turn for move in moves if move.turn]
    are_turns = len(set(turns)) < len(turns)
    for move in moves:
        is_numbered = are_turns and move.turn and not _HAS_ITS_TURN.match(move.text)
        yield from move.before
        yield Line(move.row, f"Tur {move.turn}. {move.text}" if is_numbered else move.text)
        yield from move.after
