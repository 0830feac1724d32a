"""A game's sheets side by side. Where they differ, each one's row is offered as it was written."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.notation.source import Source
from sirag.pencil.claims import at_line, claim_for, gist, literal, numbered, pictured
from sirag.pencil.locating import Printed
from sirag.pencil.row import Row
from sirag.pencil.sheet import Entry, Sheet
from sirag.referee import check
from sirag.referee.doubts import labels_of
from sirag.words import WordList


def side_by_side(sheets: Sequence[Sheet], words: WordList) -> Source:
    """The game of the soundest sheet. One that is only behind it makes no difference."""
    ranked = sorted(sheets, key=lambda sheet: _merit(sheet, words), reverse=True)
    following, claims = ranked, list[Claim]()
    for index in count():
        going_on = [sheet for sheet in following if sheet.entry(index)]
        if not going_on:
            break
        # A row that can't be read leads nowhere, if another sheet's can.
        lead = min(going_on, key=lambda sheet: sheet.entries[index].claim.is_blank)
        own = [sheet.entries[index] for sheet in (lead, *going_on)]
        parted = [one for sheet in ranked if sheet not in following and (one := sheet.entry(index))]
        ended = [sheet for sheet in following if len(sheet.entries) == index]
        unplayable = [row for sheet in ended if (row := sheet.unplayable)]
        unplaced = [void for one in own for void in one.above]
        unplaced += [void for sheet in ended if not sheet.unplayable for void in sheet.below]
        claims += [*_each_once(unplaced), _claim(own, parted, unplayable)]
        following = [sheet for sheet in going_on if sheet.agrees(lead, index + 1)]
    claims += _each_once([void for sheet in following for void in sheet.below])
    return _under_a_heading(claims, following[0], ranked)


def _merit(sheet: Sheet, words: WordList) -> tuple[int, int, list[str]]:
    """The rows' text comes last, so that the order of the photos never decides."""
    report = check(sheet.source, words=words)
    sound = len(report.record.game.turns) - len(report.findings)
    return sound, -len(report.unknown_words), [one.claim.text for one in sheet.entries]


def _each_once(voids: Sequence[Claim]) -> list[Claim]:
    """Two photos of a sheet show the same stray row."""
    return list({void.text: void for void in voids}.values())


def _claim(own: Sequence[Entry], parted: Sequence[Entry], unplayable: Sequence[Row]) -> Claim:
    """`own` have had the same game up to this turn, and `parted` another."""
    # Of those that play the first one's move, a row with no doubt and no slip goes first.
    first = min(
        (one for one in own if str(one.turn) == str(own[0].turn)),
        key=lambda one: (one.claim.is_blank, not one.is_sure, _has_a_slip(one)),
    )
    written = first.as_written
    differing = [one for one in own if one is not first and not one.admits(written)]
    # After another move come other racks, so there the next letters are no new difference.
    differing += [one for one in parted if one.is_sure and _move(one.claim) != _move(written)]
    rivals = [(one.as_written, one.row) for one in differing]
    rivals += [(literal(row), row) for row in unplayable if row.rules_out(written)]
    readings = {gist(claim): (claim, row) for claim, row in rivals if gist(claim) != gist(written)}
    if written.is_blank or not readings:
        return first.claim
    others, rows = zip(*readings.values(), strict=True)
    claim = written._replace(others=others, is_disputed=True)
    moves = " / ".join(filter(None, labels_of(claim)))
    doubt = _("The sheets differ at this turn: %(moves)s.", moves=moves)
    return pictured(claim._replace(doubt=doubt), first.row, *rows)


def _has_a_slip(entry: Entry) -> bool:
    return gist(entry.claim) != gist(claim_for(entry.turn))


def _move(claim: Claim) -> Hashable:
    return claim.move, claim.score


def _under_a_heading(claims: Sequence[Claim], lead: Sheet, sheets: Sequence[Sheet]) -> Source:
    """With the names and rulings of the latest print of this game, and every sheet's remarks."""
    prints = [one.printed for one in sheets if one.agrees(lead, len(one.printed.game.turns))]
    latest = max(prints, key=_lateness)
    # A ruling stands below the printed rows, so those keep their lines.
    lines = [claim.line for claim in latest.source.claims]
    printed = list(map(at_line, claims, lines))
    pencilled = numbered(claims[len(lines) :], latest.next_line)
    remarks = [*_other_rulings(latest, prints), *lead.source.remarks]
    remarks += [remark for sheet in sheets for remark in sheet.remarks]
    return replace(
        latest.source, claims=[*printed, *pencilled], remarks=list(dict.fromkeys(remarks))
    )


def _lateness(printed: Printed) -> tuple[int, int, bool, int]:
    headings = printed.source.headings
    turns, rulings = len(printed.game.turns), len(headings.rulings)
    return turns, rulings, bool(headings.resignation), len(headings.names)


def _other_rulings(latest: Printed, prints: Sequence[Printed]) -> Iterator[str]:
    rulings = [one.ruling for one in latest.source.headings.rulings]
    for source, game, _reference in prints:
        own = [one.ruling for one in source.headings.rulings]
        if own != rulings[: len(own)] or game.resigner not in (None, latest.game.resigner):
            yield _("The moves are the same, but the rulings or the end differ.")
