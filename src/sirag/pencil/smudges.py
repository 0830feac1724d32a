"""The one way in which sheets help each other: a row that can't be read is taken from another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from sirag.pencil.claims import gist, pictured
from sirag.pencil.row import Row
from sirag.pencil.search import Step, next_rows
from sirag.pencil.sheet import Entry, Sheet, read_on
from sirag.pencil.writing import Cursor
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import IllegalMove

_Place = tuple[Row | None, Cursor]
"""The row that can't be read, if there is one to see, and where the sheet goes on after it."""


def helped(sheets: Sequence[Sheet], words: Vocabulary) -> list[Sheet]:
    """From the first turn on, since a smudge that was misread spoils the rows below it."""
    found = list(sheets)
    for index in count():
        if not any(sheet.entry(index) for sheet in found):
            break
        found = [_helped_at(index, sheet, found, words) for sheet in found]
    return found


def _helped_at(index: int, sheet: Sheet, others: Sequence[Sheet], words: Vocabulary) -> Sheet:
    at = index - len(sheet.printed.game.turns)
    if not (sheet.writing and 0 <= at <= len(sheet.pencilled)):
        return sheet
    before = sheet.pencilled[at - 1].step if at else Step.below(sheet.printed.game)
    assert before
    offers = {
        gist(theirs.claim): (theirs, place)
        for other in others
        if (theirs := other.entry(index)) and theirs.is_sure and sheet.agrees(other, index)
        if (place := _smudge(sheet, before, theirs, other.entry(index + 2)))
    }
    # Where the other sheets differ among themselves, this one is no witness for either.
    if len(offers) != 1:
        return sheet
    ((theirs, (row, cursor)),) = offers.values()
    try:
        game = before.game.make(theirs.turn.move)
    except IllegalMove:
        return sheet
    own, step = sheet.entry(index), Step(before.likelihood, game, cursor, before)
    is_same_row = own is not None and own.step is not None and own.step.cursor == cursor
    above = own.above if own and is_same_row else ()
    lent = Entry(pictured(theirs.claim, row, theirs.row), theirs.turn, step, above)
    sheet = replace(sheet, pencilled=[*sheet.pencilled[:at], lent, *sheet.pencilled[at + 1 :]])
    was_guessed = own and is_same_row and str(own.turn) == str(theirs.turn)
    return sheet if was_guessed else read_on(sheet, step, words)


def _smudge(sheet: Sheet, before: Step, theirs: Entry, their_next: Entry | None) -> _Place | None:
    """Where this sheet may have their move, in a row that it could not read for sure."""
    if not (sheet.writing and before.game.next):
        return None
    own = sheet.entry(len(before.game.turns))
    _cost, first, cursor = next_rows(sheet.writing, before.cursor, before.game.next)[0]
    if own and own.step and own.admits(theirs.claim):
        return None if own.is_sure else (own.row, own.step.cursor)
    if first and first.rules_out(theirs.claim):
        return None
    if own:
        was_skipped = first is not own.row and _is_a_turn_early(own, theirs, their_next)
        return (first, cursor) if was_skipped else None
    # The reading ended here. With nothing more written, the sheet is only behind.
    return (first, cursor) if sheet.below and cursor != before.cursor else None


def _is_a_turn_early(own: Entry, theirs: Entry, their_next: Entry | None) -> bool:
    """A blot passes for a crossed-out row, and then the player's next row takes its turn."""
    if not (own.row and their_next):
        return False
    return own.row.rules_out(theirs.claim) and not own.row.rules_out(their_next.claim)
