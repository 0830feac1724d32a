"""A sheet of a roster, whatever file it came in. Its size follows its cells, not where they lie."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sirag.grids import Grid
from sirag.language import Unusable, _

Table = list[list[str]]

MOST_PLAYERS = 5000
MOST_COLUMNS = 100
MOST_ROWS = MOST_PLAYERS + 200
MOST_CELLS = 150_000
LONGEST_CELL = 300


@dataclass(frozen=True)
class Sheet:
    rows: Table
    """All of one length. A run of empty rows, or of empty columns, is kept as one."""
    numbers: list[int]
    """Of the rows, as a spreadsheet shows them."""
    title: str = ""
    is_hidden: bool = False
    is_cut: bool = False
    """Whether it was too long to read to its end."""
    left_out: str = ""
    """A cell of the emptiest columns, if there were too many."""
    omissions: Sequence[str] = ()
    """Remarks on what is hidden or struck out."""

    @classmethod
    def of(cls, grid: Grid) -> "Sheet":
        filled: dict[int, dict[int, str]] = {}
        count, is_cut = 0, False
        for row, column, text, _struck in grid.shown():
            if text := text[:LONGEST_CELL].strip():
                filled.setdefault(row, {})[column] = text
                count += 1
                if is_cut := count > MOST_CELLS or len(filled) > MOST_ROWS:
                    break
        used = Counter(column for row in filled.values() for column in row)
        kept = {column for column, _count in used.most_common(MOST_COLUMNS)}
        others = (text for row in filled.values() for at, text in row.items() if at not in kept)
        places, columns = _with_gaps(filled), _with_gaps(kept)
        rows = [
            [row.get(column, "") if column in kept else "" for column in columns]
            for row in (filled.get(place, {}) for place in places)
        ]
        numbers, left_out = [at + 1 for at in places], next(others, "")
        return cls(rows, numbers, grid.title, grid.is_hidden, is_cut, left_out, grid.omissions())


def _with_gaps(used: Iterable[int]) -> list[int]:
    places: list[int] = []
    for place in sorted(used):
        places += [place - 1, place] if places and places[-1] < place - 1 else [place]
    return places


def too_long() -> Unusable:
    return Unusable(
        _(
            "A roster has at most %(rows)d rows and %(cells)d filled cells.",
            rows=MOST_PLAYERS,
            cells=MOST_CELLS,
        )
    )
