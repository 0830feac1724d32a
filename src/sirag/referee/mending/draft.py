"""A game that is being mended. It holds all that is needed to check it again without its source."""

from dataclasses import asdict, dataclass, replace

from sirag.notation import Record
from sirag.notation.claim import BELOW_ALL, NO_LINE, Claim
from sirag.notation.formats.packing import (
    Packed,
    pack_claim,
    pack_headings,
    unpack_claim,
    unpack_headings,
)
from sirag.notation.formats.typed_turns import claim_of
from sirag.notation.headings import Headings
from sirag.referee.findings import Finding, Kind
from sirag.referee.report import Report
from sirag.rules import Player, TileString

_MOST_NOTES = 50
_OF_THE_SOURCE = (Kind.REPEAT, Kind.CORRECTION, Kind.IGNORED, Kind.LEFT_OUT, Kind.GAMES)


@dataclass(frozen=True)
class Draft:
    string: TileString
    headings: Headings
    rows: tuple[Claim, ...]
    notes: tuple[Finding, ...] = ()
    """What was said of the source, which the rows alone would not show again."""
    has_lines: bool = True

    @classmethod
    def of(cls, report: Report) -> "Draft":
        """Its rows are the report's, one for one."""
        record = report.record
        notes = (note for note in report.notes if note.kind in _OF_THE_SOURCE)
        gravest = sorted(notes, key=lambda note: note.kind is not Kind.LEFT_OUT)[:_MOST_NOTES]
        rows = tuple(row.claim._replace(number=None) for row in report.rows)
        headings = replace(Headings.of(record, BELOW_ALL), resignation=None)
        return cls(record.game.string, headings, rows, tuple(gravest), report.has_lines)

    @classmethod
    def of_record(cls, record: Record) -> "Draft":
        rows = tuple(claim_of(turn, NO_LINE)._replace(number=None) for turn in record.game.turns)
        return cls(record.game.string, Headings.of(record, BELOW_ALL), rows)

    def under(self, record: Record) -> "Draft":
        """With the names and rulings of a stored game, as they are now."""
        return replace(self, headings=Headings.of(record, BELOW_ALL))

    def packed(self) -> Packed:
        """As JSON values."""
        return {
            "string": self.string.tiles,
            "headings": pack_headings(self.headings),
            "rows": list(map(pack_claim, self.rows)),
            "notes": list(map(asdict, self.notes)),
            "has_lines": self.has_lines,
        }

    @classmethod
    def unpacked(cls, packed: Packed) -> "Draft":
        notes = (
            Finding(**note | {"player": Player(note["player"]), "kind": Kind(note["kind"])})
            for note in packed["notes"]
        )
        return cls(
            TileString(packed["string"]),
            unpack_headings(packed["headings"]),
            tuple(map(unpack_claim, packed["rows"])),
            tuple(notes),
            packed["has_lines"],
        )
