"""One copy of a game's sheet as it was read, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.claim import Claim
from sirag.notation.source import Source
from sirag.pencil.claims import claims_of, fits_poorly, gist, literal, numbered
from sirag.pencil.habits import adapted
from sirag.pencil.locating import Printed
from sirag.pencil.row import Row
from sirag.pencil.search import GLANCE, THOROUGH, End, Step, search
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player, Turn

_CLEAR_START = 6
"""After so many rows that fit, the hand is known to be legible."""


class Entry(NamedTuple):
    """What a sheet has for one turn."""

    claim: Claim
    turn: Turn
    """The likeliest to have been played, which the later rows were read after."""
    step: Step | None = None
    """None for a printed turn."""
    above: Sequence[Claim] = ()
    """Rows that take no turn, though they are not crossed out."""

    @property
    def row(self) -> Row | None:
        return self.step.row if self.step else None

    @property
    def is_sure(self) -> bool:
        return not (self.claim.is_blank or self.claim.is_doubtful)

    @property
    def as_written(self) -> Claim:
        """The reading that its own cells bear out, whatever the rest of the sheet suggests."""
        if self.is_sure or not (row := self.row):
            return self.claim.alone
        borne_out = (one for one in self.claim.readings if one and not row.rules_out(one))
        return next(borne_out, None) or literal(row)

    def admits(self, claim: Claim) -> bool:
        """Whether it may say that, for all that can be read of it."""
        if self.is_sure:
            return gist(self.claim) == gist(claim)
        if self.row and self.row.rules_out(claim):
            return False
        fits_no_move = self.claim.is_blank or bool(self.claim.doubt)
        return fits_no_move or gist(claim) in map(gist, self.claim.readings)


@dataclass(frozen=True, eq=False)
class Sheet:
    printed: Printed
    remarks: Sequence[str] = ()
    writing: Writing | None = None
    pencilled: Sequence[Entry] = ()
    below: Sequence[Claim] = ()
    """What follows its last turn, and may be one more."""
    end: End | None = None

    @cached_property
    def entries(self) -> list[Entry]:
        return [*map(Entry, self.printed.source.claims, self.printed.game.turns), *self.pencilled]

    def entry(self, index: int) -> Entry | None:
        return self.entries[index] if index < len(self.entries) else None

    @property
    def unplayable(self) -> Row | None:
        """The row of the turn after its last, where that is written but fits no move."""
        if not (self.writing and self.end and (player := self.end.last.game.next)):
            return None
        rows = self.writing.rows_from(self.end.last.cursor, player)
        return rows[0] if rows and rows[0].is_written else None

    def agrees(self, other: "Sheet", until: int) -> bool:
        """Whether both have the same game as far as that turn, however they wrote it."""
        own, theirs = ([str(one.turn) for one in it.entries[:until]] for it in (self, other))
        return own == theirs and self.printed.game.string == other.printed.game.string

    @property
    def is_cut_off(self) -> bool:
        return bool(self.writing and self.writing.is_cut_off)

    @property
    def runs_out_of_rows(self) -> bool:
        if not (self.writing and self.end and (player := self.end.last.game.next)):
            return False
        half = self.writing.half_of(player)
        return self.end.last.cursor[half is Player.B] >= self.writing.capacity

    @property
    def source(self) -> Source:
        source = self.printed.source
        claims = [claim for one in self.pencilled for claim in (*one.above, one.claim)]
        remarks = [*source.remarks, *self.remarks]
        if self.runs_out_of_rows:
            remarks.append(
                _("The table is full: if the game goes on, add a photo of the next page.")
            )
        pencilled = numbered([*claims, *self.below], self.printed.next_line)
        return replace(source, claims=[*source.claims, *pencilled], remarks=remarks)


def with_pencil(printed: Printed, writing: Writing, words: Vocabulary) -> Sheet:
    start = Step.below(printed.game)
    first = search(start, writing, words, GLANCE)[0].last.path
    _require_legible(first, 2 / 3)
    sheet = read_on(Sheet(printed, writing=adapted(writing, first)), start, words)
    _require_legible([one.step for one in sheet.pencilled if one.step], 1 / 3)
    return sheet


def read_on(sheet: Sheet, start: Step, words: Vocabulary) -> Sheet:
    """With the turns after `start` read anew."""
    assert sheet.writing
    ends = search(start, sheet.writing, words, THOROUGH)
    steps = iter(ends[0].last.path)
    entries: list[Entry] = []
    voids: list[Claim] = []
    for claim in claims_of(ends, sheet.writing):
        if claim.is_void:
            voids.append(claim)
        else:
            step = next(steps)
            entries.append(Entry(claim, step.game.turns[-1], step, voids))
            voids = []
    kept = len(start.path)
    pencilled = [*sheet.pencilled[:kept], *entries[kept:]]
    return replace(sheet, pencilled=pencilled, below=voids, end=ends[0])


def _require_legible(path: list[Step], most_poor: float) -> None:
    read = [step for step in path if step.row and step.row.void < 0.5]
    is_poor = list(map(fits_poorly, read))
    if read and sum(is_poor) <= max(2, len(read) * most_poor):
        return
    if read and is_poor.index(True) >= _CLEAR_START:
        raise Unusable(
            _(
                "The rows fit the game only as far as turn %(number)d. If another game begins "
                "there, photograph each one apart; if not, take a sharper photo.",
                number=read[is_poor.index(True) - 1].game.turns[-1].number,
            )
        )
    raise Unusable(
        _(
            "The moves in the table can't be read; write them in dark capitals, and take "
            "the photo from straight above, close up and in good light."
        )
    )
