"""A game as one file tells it: its rows, and none of the talk around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sirag.language import _
from sirag.notation import Record
from sirag.notation.claim import BELOW_ALL, Claim
from sirag.notation.conversation.utterances import Utterance
from sirag.notation.formats.packing import pack_claim, unpack_claim
from sirag.notation.headings import Headings
from sirag.notation.transcript import Transcript
from sirag.referee.checking import referee
from sirag.referee.findings import Finding, Kind
from sirag.referee.mending import Draft, Edits, mended
from sirag.referee.report import Report
from sirag.rules import Player
from sirag.web.inbox.files.senders import Sender, Verdict
from sirag.words import WordList


class Sending(NamedTuple):
    """What a link says of itself."""

    sender: Player | None
    revision: int
    confirmed: Sequence[Player]


@dataclass(frozen=True)
class Copy:
    rows: Sequence[Claim] = ()
    cautions: Sequence[str] = ()
    """Sentences that the arbiter must see before she accepts it."""
    admitted: Sequence[str] = ()
    as_played: bool = False
    rulings: int = 0
    """Only how many: anyone can write one into a file, so the desk goes by its own."""
    is_sorted: bool = True
    """Whether the rows stand in their turns, which can't be told without the string."""
    link: Sending | None = None
    has_lines: bool = True
    is_sheet: bool = False
    confirmed: Sequence[Player] = ()
    """Who has confirmed the scores, by the file's own word."""
    senders: Sequence[Sender] | None = ()
    """Those who are like some entrant. None where that was never checked."""
    verdict: Verdict = Verdict.NOTHING
    """On those senders, in the game that the copy is filed under."""
    rivals: Sequence["Copy"] = ()
    """The copies that tell the game otherwise. Only an `Account`'s copy has them."""
    parts_at: int = 0
    """For a rival: the place of the first move that it tells otherwise."""

    @classmethod
    def of(cls, report: Report) -> "Copy":
        record = report.record
        return cls(
            [row.claim for row in report.rows],
            [note.message for note in report.notes if note.kind is Kind.LEFT_OUT],
            record.admitted,
            record.as_played,
            len(record.rulings),
            has_lines=report.has_lines,
            confirmed=sorted(record.confirmed),
        )

    @classmethod
    def unsorted(cls, claims: Sequence[Claim]) -> "Copy":
        caution = _("Only the moves of this chat were kept, so one taken back in words may count.")
        return cls(claims, [caution], is_sorted=False)

    @property
    def confirmers(self) -> Sequence[Player]:
        return self.link.confirmed if self.link else self.confirmed

    def draft(self, stored: Record) -> Draft:
        """Names, rulings and a resignation are those of the game as the desk has it."""
        headings = Headings.of(stored, BELOW_ALL)
        headings.confirmed, headings.admitted = {}, [*stored.admitted, *self.admitted]
        if self.as_played:
            headings.as_played_until = BELOW_ALL
        notes = (Finding(1, 1, Player.A, Kind.LEFT_OUT, caution) for caution in self.cautions)
        return Draft(stored.game.string, headings, tuple(self.rows), tuple(notes), self.has_lines)

    def refereed(self, stored: Record, words: WordList) -> Report:
        draft = self.draft(stored)
        if self.is_sorted:
            return mended(draft, Edits(), words)
        said = list(map(Utterance.of, self.rows))
        return referee(
            Transcript(draft.string, draft.headings, (), said, left_out=self.cautions), words
        )

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "rows": [pack_claim(_bare(row)) for row in self.rows],
            "rivals": [rival.as_json() for rival in self.rivals],
        }

    @classmethod
    def from_json(cls, facts: dict[str, Any]) -> "Copy":
        # Older versions kept nothing of the senders. A link has none: it is filed by its names.
        never_checked = {} if facts["link"] else {"senders": None, "verdict": Verdict.UNCHECKED}
        facts = never_checked | facts
        typed: dict[str, Any] = {
            "rows": list(map(unpack_claim, facts["rows"])),
            "confirmed": list(map(Player, facts.get("confirmed", ()))),
            "verdict": Verdict(facts.get("verdict", Verdict.NOTHING)),
            "rivals": list(map(cls.from_json, facts.get("rivals", ()))),
        }
        if facts.get("senders"):
            typed["senders"] = [
                Sender(seat and Player(seat), {int(key): value for key, value in likeness.items()})
                for seat, likeness in facts["senders"]
            ]
        if facts["link"]:
            sender, revision, confirmed = facts["link"]
            typed["link"] = Sending(sender and Player(sender), revision, [*map(Player, confirmed)])
        return cls(**facts | typed)


def is_sound(report: Report) -> bool:
    """Clean, but perhaps for words that the unofficial list lacks, as it does in most games."""
    is_whole = not any(note.kind is Kind.LEFT_OUT for note in report.notes)
    return bool(report.record.game.turns) and is_whole and not report.findings


def _bare(claim: Claim) -> Claim:
    """Without its sender, and without the words that followed the move."""
    others = tuple(other and _bare(other) for other in claim.others)
    # PostgreSQL stores no NUL.
    text, doubt = (one.replace("\0", "") for one in (claim.text, claim.doubt))
    return claim._replace(text=text, doubt=doubt, sender="", rest="", others=others)
