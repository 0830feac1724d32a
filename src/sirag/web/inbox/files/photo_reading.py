"""A game's photos as copies of it. They may be both partners', retakes, or weeks apart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation import Record
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.source import Source
from sirag.notation.transcript import read_transcript
from sirag.pencil import read_sheets
from sirag.referee.checking import referee
from sirag.rules import Player
from sirag.web.desk.photos import bare_jpeg
from sirag.web.inbox.files.clues import are_strangers
from sirag.web.inbox.files.copies import Copy
from sirag.words import WordList


def copies_in(
    photos: Sequence[bytes], stored: Record, words: WordList, progress: Callable[[float], None]
) -> list[Copy]:
    """One for each sheet, as written. One that can't be read has no rows: a caution says why."""
    sheets = read_sheets(photos, stored.game.string, words, progress)
    return [_copy_of(sheet, stored, words) for sheet in sheets]


def _copy_of(source: Source | Unusable, stored: Record, words: WordList) -> Copy:
    if isinstance(source, Unusable):
        return Copy(cautions=[str(source)])
    copy = Copy.of(referee(read_transcript(source), words))
    if are_strangers(source.headings.names, stored.names):
        names = " – ".join(source.headings.names.values())
        caution = _("This sheet was printed for other players: %(names)s.", names=names)
        return replace(copy, cautions=[caution, *copy.cautions])
    return copy


class FirstLook(NamedTuple):
    jpeg: bytes
    scores: tuple[int, int] | None
    """The final ones, if they can be read."""
    advice: str


def first_look(picture: bytes, stored: Record, words: WordList) -> FirstLook:
    """For the child who has just taken the photo."""
    jpeg = bare_jpeg(picture)
    sheets = read_sheets([jpeg], stored.game.string, words)
    if isinstance(sheets[0], NoCode):
        advice = _("I see no moves in this photo. Take the whole sheet, closer and in good light.")
        return FirstLook(jpeg, None, advice)
    # The partner's sheet, or another game's, may lie beside it.
    copy = max((_copy_of(one, stored, words) for one in sheets), key=lambda one: len(one.rows))
    report = copy.refereed(stored, words)
    result, caution = report.record.game.result, next(iter(copy.cautions), "")
    if result and not report.stopped:
        doubt = _("I read something differently from you, so check these scores well.")
        scores = result.final[Player.A], result.final[Player.B]
        return FirstLook(jpeg, scores, caution or (doubt if report.findings else ""))
    if report.findings:
        advice = _("I could not follow all the moves. Is the photo sharp and whole?")
    else:
        advice = _("On this sheet the game is not over yet.")
    return FirstLook(jpeg, None, caution or advice)
