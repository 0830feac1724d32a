"""What a person does to a draft's rows, and the report on the result."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from sirag.door.sources import read_source
from sirag.language import Unusable, _
from sirag.notation.claim import BELOW_ALL, NO_LINE, RESIGNATION, Certainty, Claim, Tone
from sirag.notation.conversation.utterances import Utterance, utterances_in
from sirag.notation.headings import Headings, Resignation, Ruled
from sirag.notation.moves import read_message
from sirag.notation.transcript import Transcript
from sirag.referee.checking import referee
from sirag.referee.conversation.unread import MOST_ROWS
from sirag.referee.mending.draft import Draft
from sirag.referee.report import Report
from sirag.rules import Player
from sirag.words import WordList

LONGEST_ROW = 200
LONGEST_ADDITION = 100_000
_RESIGNS = re.compile(rf"{RESIGNATION}:? ?([AB])", re.IGNORECASE)


@dataclass(frozen=True)
class Edits:
    """Rows are named by their place in the draft, from 0."""

    typed: Mapping[int, str] = field(default_factory=dict)
    """The text of each row's field, changed or not. An emptied row is removed."""
    chosen: Mapping[int, int] = field(default_factory=dict)
    """For a doubtful row, the place of the reading chosen."""
    removed: frozenset[int] = frozenset()
    inserted: frozenset[int] = frozenset()
    """Rows above which an empty one is put."""
    added: str = ""
    """Moves that go on from the last row, written as in any conversation."""
    names: Mapping[Player, str] = field(default_factory=dict)


def field_text(claim: Claim) -> str:
    """A row as it is offered for editing."""
    if not claim.move:
        return claim.text[:LONGEST_ROW]
    letters = claim.letters.readings[:1] if claim.letters.certainty is Certainty.SURE else ()
    score = () if claim.score is None else (str(claim.score),)
    return " ".join((claim.move, *score, *letters))


def mended(
    draft: Draft, edits: Edits, words: WordList | None, reader: Player | None = None
) -> Report:
    """Every row is checked again. `Draft.of` the report is the next draft."""
    rows = _without_filled_gaps(draft, [*_edited(draft, edits)])
    if len(rows) > MOST_ROWS:
        raise Unusable(_("A game has at most %(most)d rows.", most=MOST_ROWS))
    headings = replace(draft.headings, names=draft.headings.names | dict(edits.names))
    if tuple(rows) != draft.rows or edits.added.strip():
        headings = replace(headings, confirmed={})
    if rows and (resigner := rows[-1].resigner) and not rows[-1].is_void:
        # So that moves added at the end come before it.
        headings, rows = replace(headings, resignation=Resignation(BELOW_ALL, resigner)), rows[:-1]
    headings, utterances = _with_addition(headings, edits.added)
    transcript = Transcript(draft.string, headings, rows, utterances, has_lines=draft.has_lines)
    report = referee(transcript, words, reader)
    return replace(report, notes=[*draft.notes, *report.notes])


def _edited(draft: Draft, edits: Edits) -> Iterator[Claim]:
    for at, row in enumerate(draft.rows):
        if at in edits.inserted:
            yield Claim("", line=NO_LINE)
        typed = " ".join(edits.typed.get(at, field_text(row))[:LONGEST_ROW].split())
        if at in edits.removed:
            continue
        if 0 <= edits.chosen.get(at, -1) < len(row.readings):
            new = row.readings[edits.chosen[at]]
        elif typed != " ".join(field_text(row).split()):
            new = _claim_in(typed) if typed else None
        else:
            yield row
            continue
        if new:
            text = row.text if row.text and new.move else new.text
            yield new.alone._replace(text=text, cut_out=row.cut_out, line=row.line, number=None)


def _claim_in(typed: str) -> Claim:
    """A row is meant as a move, however it is written."""
    if resigns := _RESIGNS.fullmatch(typed):
        return Claim(typed, resigner=Player(resigns[1].upper()))
    claims = read_message(typed)
    whole = [one for one in claims if one.is_whole and one.certainty >= _surest(claims)]
    if len(whole) != 1:
        return Claim(typed)
    return whole[0]._replace(certainty=Certainty.SURE, tone=Tone.PLAIN)


def _surest(claims: list[Claim]) -> Certainty:
    return max(claim.certainty for claim in claims)


def _without_filled_gaps(draft: Draft, rows: list[Claim]) -> list[Claim]:
    """What stood beside a missing turn as “perhaps a move” fills that turn, once it is one."""
    were_void = {(row.line, row.text) for row in draft.rows if row.is_void}
    return [
        row
        for above, row in zip([None, *rows], rows, strict=False)
        if not (
            row.is_blank and above and not above.is_void and (above.line, above.text) in were_void
        )
    ]


def _with_addition(headings: Headings, added: str) -> tuple[Headings, list[Utterance]]:
    if not added.strip():
        return headings, []
    if len(added) > LONGEST_ADDITION:
        raise Unusable(_("Add at most %(most)d characters at once.", most=LONGEST_ADDITION))
    source = read_source(added)
    more = source.headings
    headings = replace(
        headings,
        admitted=headings.admitted + more.admitted,
        rulings=headings.rulings + [Ruled(BELOW_ALL, one.ruling) for one in more.rulings],
        resignation=headings.resignation or more.resignation,
        as_played_until=BELOW_ALL if headings.as_played_until or more.as_played_until else 0,
    )
    if headings.resignation:
        headings.resignation = headings.resignation._replace(line=BELOW_ALL)
    return headings, [*map(Utterance.of, source.claims), *utterances_in(source)]
