"""A game's photos as copies of it. They may be both partners', retakes, or weeks apart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation import Record
from sirag.notation.transcript import read_transcript
from sirag.pencil import MOST_PHOTOS, read_photos
from sirag.referee.checking import referee
from sirag.rules import Player
from sirag.web.desk.photos import bare_jpeg
from sirag.web.inbox.files.clues import are_strangers
from sirag.web.inbox.files.copies import Copy, is_sound
from sirag.words import WordList

# One partner may not have written the last moves down yet.
_MOVES_BEHIND = 2
_USUAL_PHOTOS = 2


def copies_in(
    photos: Sequence[bytes], stored: Record, words: WordList, progress: Callable[[float], None]
) -> list[Copy]:
    """`photos` start with the newest. Those of one moment of the game are read together."""

    @cache
    def read(*places: int) -> Copy:
        progress(min(places) / len(photos))
        return copy_in([photos[at] for at in places], stored, words)

    places = range(len(photos))
    if len(photos) <= _USUAL_PHOTOS:
        report = read(*places).refereed(stored, words)
        if is_sound(report) and report.record.game.result:
            return [read(*places)]
    longest = max(len(read(at).rows) for at in places)
    # A continuation page can't be read alone, so it has no rows.
    latest = [at for at in places if not 0 < len(read(at).rows) < longest - _MOVES_BEHIND]
    for count in range(min(len(latest), MOST_PHOTOS), 1, -1):
        chosen = latest[:count]
        if len(read(*chosen).rows) >= max(1, longest - _MOVES_BEHIND):
            return [read(*chosen), *(read(at) for at in places if at not in chosen)]
    return list(map(read, places))


def copy_in(photos: Sequence[bytes], stored: Record, words: WordList) -> Copy:
    """Where nothing can be read, it has no rows, and a caution says why."""
    string = stored.game.string
    try:
        source = read_photos(photos, string.tiles, words)
        if source.string != string:
            raise Unusable(_("This sheet has another string, so it belongs to another game."))
    except Unusable as problem:
        return Copy(cautions=[str(problem)])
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
    copy = copy_in([jpeg], stored, words)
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
