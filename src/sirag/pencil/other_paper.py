"""A form that Sirag didn't print, or a notebook's page: which way is up, and what is on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from sirag.pencil.flat import Flat, as_jpeg
from sirag.pencil.forms import lines_of, read_table, with_paler_lines
from sirag.pencil.grid import Grid
from sirag.pencil.halves import Halves
from sirag.pencil.lines import Lines, clarity, lines_in
from sirag.pencil.notebooks import read_lines
from sirag.pencil.photo import Floats
from sirag.pencil.printed_string import letters_in
from sirag.pencil.rulings import Ruled, Ways
from sirag.pencil.scanning import grid_in
from sirag.sheet.layout import Box

_LINES_TRIED, _TABLES_TRIED = 3, 2
_CHANCE_MOVES = 2
"""So many rows of anything may look like moves."""
_LEAST_CLARITY = 1.0
_FLIPS = list(product((False, True), (False, True)))
_BELOW_THE_ROW = 6
_WIDE_HAND = 0.75
_SMALL_LETTERS = 1.4
"""How much higher their capitals would be."""


@dataclass(frozen=True, eq=False)
class OtherPaper:
    flat: Flat
    """The right way up."""
    halves: Halves
    span: range
    """Of the moves, from left to right."""
    boards: Sequence[Ruled] = ()
    has_another_table: bool = False

    def followed_by(self, page: "OtherPaper") -> "OtherPaper":
        """Neither page's grid need have the whole game."""
        return replace(self, halves=self.halves.followed_by(page.halves), boards=())

    def grids(self) -> Iterator[Grid]:
        """One for each place that it may have, the likeliest first."""
        for board in self.boards[:4]:
            yield grid_in(with_paler_lines(self.flat, board), board.in_mm(1), self.flat.gain)

    @cached_property
    def printed_letters(self) -> Floats | None:
        """The string's, which the rulebook puts above the grid."""
        if not self.boards:
            return None
        (xs, ys), pitch = self.boards[0], self.boards[0].pitch
        if int(xs[len(xs) // 2]) in self.span:
            # With the table under the grid, the string may take the page's whole width.
            return letters_in(self.flat, range(self.flat.ink.shape[1]), int(ys[0]), pitch)
        right = xs[-1] + 2 * pitch
        right = min(right, self.span.start - 4) if self.span.start > xs[0] else right
        span = range(max(0, int(xs[0] - 2 * pitch)), min(int(right), self.flat.ink.shape[1]))
        return letters_in(self.flat, span, int(ys[0]), pitch)

    @property
    def names(self) -> bytes:
        """A JPEG of what stands above the first moves, with them: either half may have begun."""
        firsts = [half.starts[half.first] for half in self.halves.columns if half.moves]
        top = max(0, min(one.top for one in firsts) - len(self.flat.darkness) / 7)
        foot = max(one.foot for one in firsts) + _BELOW_THE_ROW
        box = Box(self.span.start, top, len(self.span), foot - top)
        return as_jpeg(self.flat.cut(box, round(box.width), round(box.height)))


def other_paper(ways: Ways) -> OtherPaper | None:
    """None where nothing on it looks like a move."""
    form = _form(ways)
    if form and form.halves.moves > _CHANCE_MOVES:
        return form
    papers = [one for one in (form, _notebook(ways)) if one and one.halves.moves]
    return max(papers, key=lambda paper: paper.halves.moves, default=None)


def _form(ways: Ways) -> OtherPaper | None:
    """By the largest table that has moves: there may be one for trying words, or for the rules."""
    tables = [(flat, blocks, one) for flat, blocks in ways for one in blocks if one.is_a_table]
    forms = []
    for found in sorted(tables, key=lambda found: -_size(found[2]))[:_TABLES_TRIED]:
        forms.append(_with_table(*found))
        if forms[-1].halves.moves > _CHANCE_MOVES:
            break
    return max(forms, key=lambda form: form.halves.moves, default=None)


def _size(table: Ruled) -> float:
    return table.bounds.width * table.bounds.height * len(table.xs) * len(table.ys)


def _with_table(page: Flat, blocks: Sequence[Ruled], table: Ruled) -> OtherPaper:
    def legibility(flip: tuple[bool, bool]) -> float:
        flat = page.flipped(*flip)
        return _clarity(flat, lines_of(flat, table.flipped(page, *flip)))

    flip = max(_FLIPS, key=legibility)
    flat, upright = page.flipped(*flip), table.flipped(page, *flip)
    boards = [board.flipped(page, *flip) for block in blocks for board in block.boards()]
    # Its own string is beside it: the other grids are other sheets'.
    boards.sort(key=lambda one: abs(one.xs[-1] - upright.xs[0]) + abs(one.ys[-1] - upright.ys[-1]))
    has_another = sum(one.is_a_table and _size(one) > _size(table) / 3 for one in blocks) > 1
    span = range(int(upright.xs[0]), int(upright.xs[-1]))
    return OtherPaper(flat, read_table(flat, upright), span, boards, has_another)


def _notebook(ways: Ways) -> OtherPaper | None:
    def on(page: Flat, blocks: list[Ruled], flip: tuple[bool, bool]) -> tuple[Flat, Lines]:
        flat, span = page.flipped(*flip), range(page.ink.shape[1])
        # A form whose table has no lines still has its grid on the left.
        for board in [board for block in blocks for board in block.boards()][:1]:
            span = span[int(board.flipped(page, *flip).xs[-1]) + 8 :] or span
        return flat, lines_in(flat, span)

    turned = [on(page, blocks, flip) for page, blocks in ways for flip in _FLIPS]
    flat, lines = max(turned, key=lambda one: _clarity(*one))
    sizes = [lines._replace(height=lines.height * times) for times in (1, 0.8, _SMALL_LETTERS)]
    lines = max(sizes, key=lambda one: _clarity(flat, one))
    clarities = {one: _clarity(flat, lines._replace(stretch=one)) for one in (1, _WIDE_HAND)}
    if max(clarities.values()) < _LEAST_CLARITY:
        return None
    stretch = max(clarities, key=clarities.__getitem__)
    lines = lines._replace(stretch=stretch).within(flat, lines.span)
    return OtherPaper(flat, read_lines(flat, lines), lines.span) if lines.middles else None


def _clarity(flat: Flat, lines: Lines) -> float:
    return sum(map(clarity, lines.inkiest(flat, _LINES_TRIED).read(flat)))
