"""What needs the arbiter today, on the daily page and in the daily digest."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.dispatch import Signal
from django.utils import timezone

from sirag.contest.pace import Period
from sirag.language import _, ngettext
from sirag.web.desk.models import Contest, Folder, Pairing, Photo
from sirag.web.games.models import Status, StoredGame
from sirag.web.games.phase import Phase
from sirag.web.games.summary import Scores

asking_the_inbox = Signal()
"""Sent with a `contest`. The inbox, a higher layer, answers whether anything waits in it."""


class Glance(NamedTuple):
    """A game, as one row of the daily page."""

    pairing: Pairing
    game: StoredGame
    days_waiting: int
    absences: list[Period]
    need: str
    """A key of `titles()`, or empty."""
    folder: Folder | None = None
    """Where a photo, a chat or a link has told more of the game than is saved here."""

    @property
    def scores(self) -> Scores | None:
        if self.folder and not self.game.scores_on_paper:
            return self.folder.scores[0], self.folder.scores[1]
        return self.pairing.scores


def titles() -> dict[str, str]:
    """The most urgent first."""
    return {
        "mediation": _("Mediation asked for"),
        "silence": _("No sign of life"),
        "result": _("Results to accept"),
        "slow": _("Won't end in time"),
    }


def glances(contest: Contest) -> list[Glance]:
    today = timezone.localdate()
    # A join would build each player anew for every round, which is a third of the page's time.
    pairings = list(contest.pairings.select_related(None).select_related("game"))
    entries = contest.entries.in_bulk()
    folders = {one.pairing_id: one for one in contest.folders.exclude(scores=None)}
    found = []
    for pairing in pairings:
        if pairing.game and pairing.b_id:
            pairing.a, pairing.b = entries[pairing.a_id], entries[pairing.b_id]
            glance = _glance(pairing, pairing.game, today)
            found.append(_with_news(glance, folders.get(pairing.pk)))
    return found


def _with_news(glance: Glance, folder: Folder | None) -> Glance:
    game = glance.game
    if not folder or game.status != Status.PLAYING:
        return glance
    if folder.is_over and glance.need != "mediation":
        return glance._replace(folder=folder, need="result")
    return glance._replace(folder=folder) if folder.moves > game.summary.moves else glance


def _glance(pairing: Pairing, game: StoredGame, today: date) -> Glance:
    if game.phase is Phase.MEDIATION:
        return Glance(pairing, game, 0, [], "mediation")
    if game.awaits_acceptance:
        return Glance(pairing, game, 0, [], "result")
    if game.phase.stops_the_clock:
        return Glance(pairing, game, 0, [], "")
    pace, need = game.pace, ""
    if game.summary.is_on_paper:
        return Glance(pairing, game, 0, [], "slow" if today > pace.last_day else "")
    if pace.days_silent(today) >= game.alert_after and not pace.is_paused(today):
        need = "silence"
    elif game.status == Status.PLAYING and pace.is_too_slow(today):
        need = "slow"
    absences = [absence for absence in pace.absences if absence.last >= today]
    return Glance(pairing, game, pace.days_waiting(today), absences, need)


def inbox_needs_a_look(contest: Contest) -> bool:
    return any(answer for _receiver, answer in asking_the_inbox.send(Contest, contest=contest))


def by_need(found: Sequence[Glance]) -> list[tuple[str, list[Glance]]]:
    groups = (
        (title, [one for one in found if one.need == need]) for need, title in titles().items()
    )
    return [(title, group) for title, group in groups if group]


def lost_by_archiving(contest: Contest) -> list[str]:
    open_games = [pairing.pk for pairing in contest.pairings if not pairing.is_accepted]
    photos = Photo.objects.filter(pairing__round__contest=contest).values_list("pairing", flat=True)
    folders = contest.folders.exclude(revision=0).values_list("pairing", flat=True)
    with_sheets = {*photos, *folders}.intersection(open_games)
    warnings = []
    if open_games:
        warnings.append(
            ngettext(
                "%(num)d game is not counted, because its result has not been accepted yet.",
                "%(num)d games are not counted, because their results have not been accepted yet.",
                len(open_games),
            )
        )
    if with_sheets:
        warnings.append(
            ngettext(
                "The photo of %(num)d game still waits for you, and would be deleted.",
                "The photos of %(num)d games still wait for you, and would be deleted.",
                len(with_sheets),
            )
        )
    if inbox_needs_a_look(contest):
        warnings.append(_("Some files in the inbox need a look."))
    return warnings
