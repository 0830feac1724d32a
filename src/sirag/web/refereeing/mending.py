"""The mending table as a part of any page. Its macro is in `refereeing/mending.html`."""

from dataclasses import dataclass
from functools import cached_property

from django.core import signing
from django.core.exceptions import BadRequest
from django.http import QueryDict

from sirag.language import Unusable
from sirag.referee.findings import Finding
from sirag.referee.mending import Draft, Edits, mended
from sirag.referee.mending.edits import LONGEST_ROW
from sirag.referee.mending.table import Cell, Line, lines_of, other_notes
from sirag.referee.report import Report
from sirag.rules import Player
from sirag.text import tidy
from sirag.web import helper
from sirag.web.pages.fields import NAME_LENGTH
from sirag.words import WordList

_SALT = "refereeing.draft"


@dataclass(frozen=True)
class MendingTable:
    """It travels whole in its form, so mending stores nothing and needs no second upload."""

    report: Report
    origin: str = ""
    """Whatever tells the caller that a posted table is the one that it showed."""
    problem: str = ""
    """Why the edits could not be made."""
    added: str = ""
    """Moves that were typed at the end and not taken, for the same reason."""

    longest_row = LONGEST_ROW

    @classmethod
    def of(
        cls,
        draft: Draft,
        words: WordList | None,
        posted: QueryDict | None = None,
        origin: str = "",
        reader: Player | None = None,
    ) -> "MendingTable":
        """The draft, checked; with the edits that were `posted`, if any."""
        edits = _edits(posted, len(draft.rows)) if posted else Edits()
        try:
            return cls(helper.call(mended, draft, edits, words, reader), origin)
        except Unusable as problem:
            report = helper.call(mended, draft, Edits(), words, reader)
            return cls(report, origin, str(problem), edits.added)

    @cached_property
    def draft(self) -> Draft:
        return Draft.of(self.report)

    @property
    def signed(self) -> str:
        return signing.dumps([self.origin, self.draft.packed()], salt=_SALT, compress=True)

    @cached_property
    def lines(self) -> list[Line]:
        return lines_of(self.report)

    @property
    def to_look_at(self) -> list[Cell]:
        cells = (cell for line in self.lines for cell in line.cells.values())
        marked = (cell for cell in cells if cell.state in ("wrong", "doubtful"))
        return sorted(marked, key=lambda cell: not cell.row.findings)

    @property
    def other_notes(self) -> list[Finding]:
        return other_notes(self.report)


def posted_draft(posted: QueryDict) -> tuple[str, Draft] | None:
    """The origin and the draft of the table that was shown, if one is posted."""
    if "draft" not in posted:
        return None
    try:
        origin, packed = signing.loads(str(posted["draft"]), salt=_SALT)
    except signing.BadSignature:
        raise BadRequest from None
    return origin, Draft.unpacked(packed)


def _edits(posted: QueryDict, count: int) -> Edits:
    """A button's value is its row's place, and after a colon what it does there."""

    def pressed(name: str) -> dict[int, str]:
        at, _colon, value = posted.get(name, "").partition(":")
        return {int(at): value} if _is_a_place(at) else {}

    typed = {at: str(posted[f"row-{at}"]) for at in range(count) if f"row-{at}" in posted}
    names = {player: tidy(posted.get(player, "")[:999])[:NAME_LENGTH] for player in Player}
    return Edits(
        typed=typed | pressed("retype"),
        chosen={at: int(place) for at, place in pressed("choose").items() if _is_a_place(place)},
        removed=frozenset(pressed("remove")),
        inserted=frozenset(pressed("insert")),
        added=posted.get("moves", ""),
        names={player: name for player, name in names.items() if name},
    )


def _is_a_place(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 5
