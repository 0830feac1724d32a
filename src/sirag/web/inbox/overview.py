"""Where each game stands in the inbox."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Q, Sum

from sirag.language import _
from sirag.rules import Player
from sirag.web.desk.models import Contest, Entry, Folder, Pairing, Way
from sirag.web.games.phase import Phase
from sirag.web.inbox.models import Reading, Upload
from sirag.web.pages.dates import day


class Pile(StrEnum):
    UNREAD = "unread"
    READY = "ready"
    """Finished, clean and sure."""
    WORDS = "words"
    """The same, but for words that the unofficial list lacks."""
    DOUBTFUL = "doubtful"
    MISSING = "missing"


class Case(NamedTuple):
    pairing: Pairing
    folder: Folder | None
    reading: Reading | None
    problems: list[str]


class Progress(NamedTuple):
    files: int
    games: int
    percent: int


def piles(contest: Contest) -> dict[Pile, list[Case]]:
    """A game in which only a part was read can be both doubtful and missing."""
    folders = {one.pairing_id: one for one in contest.folders.filter(revision__gt=0)}
    stored = Reading.objects.filter(folder__contest=contest).defer("copy")
    readings = {one.folder_id: one for one in stored}
    found: dict[Pile, list[Case]] = defaultdict(list)
    for pairing in contest.pairings.exclude(game=None):
        folder = folders.get(pairing.pk)
        reading = readings.get(folder.pk) if folder else None
        if folder and (not reading or reading.revision != folder.revision):
            found[Pile.UNREAD].append(Case(pairing, folder, None, []))
            continue
        is_news = folder and reading and not reading.is_seen
        problems = []
        if folder and reading and is_news:
            problems = [*reading.problems, *doubts_beyond_the_moves(pairing, folder, reading)]
        case = Case(pairing, folder, reading, problems)
        if problems:
            found[Pile.DOUBTFUL].append(case)
        elif folder and reading and is_news and folder.is_over and not pairing.is_accepted:
            found[Pile.WORDS if reading.unknown_words else Pile.READY].append(case)
        if _is_missing(pairing, folder):
            found[Pile.MISSING].append(case)
    return found


def doubts_beyond_the_moves(pairing: Pairing, folder: Folder, reading: Reading) -> list[str]:
    assert pairing.game
    summary, scores = pairing.game.summary, tuple(folder.scores or ())
    if summary.is_accepted:
        differs = folder.is_over and scores != summary.scores
        return [_("What has come in differs from the result that was accepted.")] * differs
    if not (folder.is_over or summary.handed_scores):
        return []
    is_unconfirmed = reading.confirmed is not None and len(reading.confirmed) < len(Player)
    doubts = {
        _("The scores handed in differ from those of the moves."): (
            summary.is_disputed or summary.handed_scores not in (None, scores)
        ),
        _("The players have not both confirmed the scores."): is_unconfirmed,
        _("A request or a mediation is open in this game."): (
            pairing.game.phase in (Phase.MEDIATION, Phase.PROPOSAL)
        ),
        _("The game has changed meanwhile. Look at it again."): reading.version != summary.version,
    }
    return [doubt for doubt, holds in doubts.items() if holds]


def _is_missing(pairing: Pairing, folder: Folder | None) -> bool:
    """If one of the two plays on this server, the moves come in by themselves."""
    assert pairing.game
    summary = pairing.game.summary
    has_come = pairing.game.awaits_acceptance or summary.is_accepted or (folder and folder.is_over)
    return summary.is_on_paper and not has_come


def needs_a_look(contest: Contest, **_signal: object) -> bool:
    """A file with no game, or a reading in doubt. Finished games are on the daily page already."""
    doubtful = Reading.objects.filter(is_seen=False, folder__is_over=False).exclude(problems=[])
    waiting = Q(pairing=None, pieces__isnull=False) | Q(pk__in=doubtful.values("folder"))
    return contest.folders.filter(waiting).exists()


def progress(contest: Contest, unread: int) -> Progress | None:
    """Filing is taken for the first third of the work, and reading for the rest."""
    waiting = Upload.objects.filter(folder__contest=contest, is_whole=True)
    if files := waiting.count():
        done = waiting.aggregate(done=Sum("percent"))["done"] or 0
        return Progress(files, unread, (unread * 100 + done) // (unread + files) // 3)
    if not unread:
        return None
    read = Reading.objects.filter(folder__contest=contest, is_seen=False).count()
    return Progress(0, unread, 33 + 67 * read // (read + unread))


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
