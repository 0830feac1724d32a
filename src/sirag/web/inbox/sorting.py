"""One upload on the worker: it is unpacked, and each file or page in it is examined and filed."""

import logging
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sirag.helper.process import Usage
from sirag.language import Unusable, _, ngettext
from sirag.web import helper
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Upload
from sirag.web.games.refusals import Gone
from sirag.web.inbox import filing, strings, uploads
from sirag.web.inbox.files import tasks
from sirag.web.inbox.files.clues import KnownGame, Register
from sirag.web.inbox.files.examining import Find
from sirag.web.inbox.files.leaves import Leaf
from sirag.web.inbox.files.senders import Entrant, Entrants
from sirag.web.wordlists.store import word_list

_SECONDS_BETWEEN_REPORTS = 0.5

log = logging.getLogger(__name__)


class Sorting:
    """The upload's row says how far it has got, for the page and for a worker that starts anew."""

    def __init__(self, upload: Upload, scratch: Path) -> None:
        self.upload, self.contest = upload, upload.folder.contest
        self.folders: set[int] = set()
        """Those that it has added to, and may add more to."""
        self._row = Upload.objects.filter(pk=upload.pk, is_whole=True)
        self._scratch = TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True)
        self._leaves: list[Leaf] | None = None
        self._reported_at = 0.0

    @property
    def is_waiting(self) -> bool:
        """Not once it is done, the arbiter has cancelled it, or its contest is deleted."""
        return self._row.exists()

    def go_on(self, seconds: float) -> None:
        """For about so long. Raises `Gone` as soon as the upload is cancelled."""
        end = time.monotonic() + seconds
        if self._leaves is None:
            self._leaves = self._unpacked()
            self._report(total=len(self._leaves))
        register, entrants = register_of(self.contest), _entrants(self.contest)
        for leaf in self._leaves[self.upload.done :]:
            finds = [_with_senders(one, entrants) for one in self._finds_in(leaf, register)]
            self._keep(leaf, finds, register)
            if time.monotonic() >= end and self.upload.done < len(self._leaves):
                return
        self._finish(register)

    def close(self) -> None:
        self._scratch.cleanup()

    def _unpacked(self) -> list[Leaf]:
        def count(usage: Usage) -> None:
            self._report_at_times(total=max(self.upload.total, usage.step, 1))

        path = Path(self._scratch.name, "upload")
        self._report(total=self.upload.total or 1)
        uploads.write_out(self.upload, path)
        try:
            return helper.read(tasks.unpack, self.upload.name, path, watch=count)
        except (Unusable, RuntimeError) as failure:
            self._report(done=0)
            return [Leaf(self.upload.name, None, problem=excuse(failure))]

    def _finds_in(self, leaf: Leaf, register: Register) -> list[Find]:
        contest = self.contest
        given = leaf, register.strings, word_list(contest.word_list), contest.is_from_sheets
        try:
            return helper.read(tasks.examine, *given, watch=lambda _usage: self._report_at_times())
        except (Unusable, RuntimeError) as failure:
            return [Find(problem=excuse(failure))]

    def _keep(self, leaf: Leaf, finds: list[Find], register: Register) -> None:
        """After a crash in the middle the leaf is examined again, and nothing is kept twice."""
        upload, kept = self.upload, [find for find in finds if not find.is_stray]
        with locked(self.contest) as self.contest:
            self._report()
            self.folders |= {filing.keep(self.contest, leaf.name, one, register) for one in kept}
            strays = upload.strays + len(finds) - len(kept)
            self._report(done=upload.done + 1, strays=strays, finds=upload.finds + len(finds))

    def _finish(self, register: Register) -> None:
        upload = self.upload
        with locked(self.contest) as contest:
            self._report()
            if upload.strays or not upload.finds:
                problem = _not_sheets(upload.strays) if upload.strays else _("No move was read.")
                filing.keep(contest, upload.name, Find(problem=problem), register)
            uploads.discard(upload)

    def _report(self, **counts: int) -> None:
        """Saves these counts. Of an upload that has gone, nothing more may be kept."""
        vars(self.upload).update(counts)
        if not (self._row.update(**counts) if counts else self.is_waiting):
            raise Gone
        self._reported_at = time.monotonic()

    def _report_at_times(self, **counts: int) -> None:
        if time.monotonic() > self._reported_at + _SECONDS_BETWEEN_REPORTS:
            self._report(**counts)


def excuse(failure: Exception) -> str:
    """One file's failure must not hold up the others."""
    if isinstance(failure, Unusable):
        return str(failure)
    log.error("A file could not be read: %s", failure)
    return _("Sirag could not finish this. Try again, or try less.")


def _not_sheets(count: int) -> str:
    return ngettext(
        "%(num)d picture in it shows no sheet, and was not kept.",
        "%(num)d pictures in it show no sheet, and were not kept.",
        count,
    )


def register_of(contest: Contest) -> Register:
    if contest.is_from_sheets:
        return Register((), strings=strings.known(contest))
    games = (
        KnownGame(
            pairing.pk,
            pairing.string,
            {seat: str(entry) for seat, entry in pairing.entries.items()},
            tuple(entry.phone for entry in pairing.entries.values()),
        )
        for pairing in contest.pairings.exclude(game=None)
    )
    return Register(games, contest.names_once_with_a_year)


def _entrants(contest: Contest) -> Entrants:
    entries = contest.entries.filter(is_erased=False)
    return Entrants(Entrant(one.pk, str(one), one.phone, one.email) for one in entries)


def _with_senders(find: Find, entrants: Entrants) -> Find:
    if not find.copy:
        return find
    return find._replace(copy=replace(find.copy, senders=entrants.recognised(find.clues.everyone)))
