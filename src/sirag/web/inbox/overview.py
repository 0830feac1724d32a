"""The inbox's piles, which follow from each game's situation."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from django.db.models import QuerySet

from sirag.language import _
from sirag.web.desk.dossiers import (
    BEING_PLAYED,
    Dossier,
    Situation,
    dossiers,
    unfiled,
    unfiled_games,
    waiting_uploads,
)
from sirag.web.desk.models import Contest, Entry, Pairing, Piece, Reading, Upload, Way
from sirag.web.pages.dates import day

_FILES_SHOWN = 5


class Pile(StrEnum):
    UNREAD = "unread"
    READY = "ready"
    """Finished, clean and sure."""
    WORDS = "words"
    """The same, but for words that the unofficial list lacks."""
    DOUBTFUL = "doubtful"
    MISSING = "missing"


class Progress(NamedTuple):
    files: list[Upload]
    more_files: int
    last_upload: int
    unread_games: int
    read_games: int


def piles(contest: Contest) -> dict[Pile, list[Dossier]]:
    found: dict[Pile, list[Dossier]] = defaultdict(list)
    for dossier in dossiers(contest):
        if pile := _pile_of(dossier):
            found[pile].append(dossier)
    return found


def _pile_of(dossier: Dossier) -> Pile | None:
    match dossier.situation:
        case Situation.BEING_READ:
            return Pile.UNREAD
        case Situation.TO_LOOK_AT:
            return Pile.DOUBTFUL
        case Situation.READY:
            return Pile.WORDS if dossier.news and dossier.news.unknown_words else Pile.READY
    # If one of the two plays on this server, the moves come in by themselves.
    is_missing = dossier.situation in BEING_PLAYED and dossier.game.summary.is_on_paper
    return Pile.MISSING if is_missing else None


def left_over(contest: Contest) -> QuerySet[Piece]:
    """The pieces that have no game, and are not on their way to one."""
    if not contest.is_from_sheets:
        return unfiled(contest)
    unnamed = unfiled_games(contest).exclude(string="")
    return unfiled(contest).filter(awaits_retry=False).exclude(pk__in=unnamed)


def progress(contest: Contest, unread: int) -> Progress | None:
    # Those that the worker has begun come first.
    waiting = sorted(waiting_uploads(contest), key=lambda upload: not upload.total)
    unread += unfiled(contest).filter(awaits_retry=True).count()
    if not (waiting or unread):
        return None
    last_upload = max((upload.pk for upload in waiting), default=0)
    read = Reading.objects.filter(folder__contest=contest, is_seen=False).count()
    return Progress(waiting[:_FILES_SHOWN], len(waiting[_FILES_SHOWN:]), last_upload, unread, read)


def nudge(contest: Contest, pairing: Pairing, entry: Entry) -> str:
    asked = (
        _("When you have finished, send me the result from the game's page.")
        if (entry.way or contest.way) == Way.LINK
        else _("Please send me a clear photo of your whole sheet, even if you have not finished.")
    )
    return " ".join(
        (
            _(
                "Hello, %(name)s! I don't have your game with %(partner)s yet, in “%(contest)s”. "
                "The last day is %(day)s.",
                name=entry.given,
                partner=pairing.partner_of(entry),
                contest=contest.name,
                day=day(pairing.game.pace.last_day if pairing.game else contest.last_day),
            ),
            asked,
        )
    )
