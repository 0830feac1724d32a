"""A report laid out as the sheet's table: a line a turn, with A on the left and B on the right."""

import re
from base64 import b64encode
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.referee.doubts import labels_of
from sirag.referee.findings import Finding, Kind
from sirag.referee.mending.edits import field_text
from sirag.referee.replay import Row
from sirag.referee.report import Report
from sirag.rules import Player

_ABOUT_NO_ROW = (Kind.IGNORED, Kind.REPEAT, Kind.CORRECTION)
_FRAME = re.compile(r"^Tur \d+\.|[ .+]")


@dataclass(frozen=True)
class Cell:
    at: int
    """The row's place in the draft."""
    row: Row

    @property
    def state(self) -> str:
        kinds = {finding.kind for finding in self.row.findings}
        if not self.row.is_read:
            return "unread"
        if kinds - {Kind.UNSURE}:
            return "wrong"
        return "doubtful" if kinds or any(one.kind is Kind.WORD for one in self.row.notes) else ""

    @property
    def move(self) -> str:
        """The true one, where it is known."""
        row = self.row
        return str(row.turn.move) if row.turn else row.claim.move or "?"

    @property
    def text(self) -> str:
        return field_text(self.row.claim)

    @property
    def source(self) -> str:
        """What it was read from, unless that says just what the cell does."""
        claim = self.row.claim
        bare = _FRAME.sub("", claim.text) == _FRAME.sub("", self.text)
        is_plain = claim.cut_out or claim.text == str(self.row.turn) or bare
        return "" if is_plain else claim.text

    @property
    def picture(self) -> str:
        return picture_of(self.row.claim)

    @property
    def readings(self) -> list[str]:
        claim = self.row.claim
        labels = labels_of(claim) if claim.is_doubtful and self.row.is_read else []
        return [label or _("No move") for label in labels]

    @property
    def spellings(self) -> list[tuple[str, str]]:
        """Where a joker could be either of two letters: each word, and the row's text with it."""
        moves = (one.expected for one in self.row.findings if one.kind is Kind.AMBIGUOUS)
        return [
            (str(move), self.text.replace(self.row.claim.move, str(move), 1))
            for several in moves
            if isinstance(several, list)
            for move in several
        ]


class Line(NamedTuple):
    number: int
    cells: dict[Player, Cell]


def picture_of(claim: Claim) -> str:
    """Its cut-out, as an address."""
    kind = "png" if claim.cut_out.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(claim.cut_out).decode()}" if claim.cut_out else ""


def lines_of(report: Report) -> list[Line]:
    """A row that takes no turn has a line of its own, so the order of the rows is kept."""
    lines: list[Line] = []
    cells = (Cell(at, row) for at, row in enumerate(report.rows))
    for number, of_a_turn in groupby(cells, lambda cell: cell.row.number):
        lines.append(Line(number, {}))
        for cell in of_a_turn:
            taken = lines[-1].cells
            if Player.B in taken or cell.row.player in taken:
                lines.append(Line(number, {}))
            lines[-1].cells[cell.row.player] = cell
    return lines


def other_notes(report: Report) -> list[Finding]:
    """How the conversation was understood: corrections, repeats, and what was not counted."""
    return [note for note in report.notes if note.kind in _ABOUT_NO_ROW]
