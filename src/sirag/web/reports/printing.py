"""Reports as jobs: all in one PDF, one child's, or a zip with a PDF for each."""

from typing import Any

from sirag.helper.messages import Progress
from sirag.sheet import reports
from sirag.web import helper
from sirag.web.coach.live import live_among
from sirag.web.coach.made_files import note_shown
from sirag.web.desk.models import Contest
from sirag.web.jobs.running import Runner
from sirag.web.reports.contents import reports_for
from sirag.web.reports.readers import Reader, readers


def _pack(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    wanted = [one for one in readers(contest) if facts["entry"] in (None, one.entry.pk)]
    found = _written(facts, contest, wanted, progress)
    return helper.call(reports.report_pack, found, contest.logo, progress=_half(progress, 1))


def _zip(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    wanted = readers(contest)
    found = _written(facts, contest, wanted, progress)
    files = [(one.file_name, report) for one, report in zip(wanted, found, strict=True)]
    return helper.call(reports.zip_of_reports, files, contest.logo, progress=_half(progress, 1))


def _written(
    facts: dict[str, Any], contest: Contest, wanted: list[Reader], progress: Progress
) -> list[reports.Report]:
    strings = {one.game.string for reader in wanted for one in reader.pairings if one.game}
    note_shown(facts, strings - live_among(strings))
    return reports_for(contest, wanted, _half(progress, 0))


def _half(progress: Progress, halves_done: int) -> Progress:
    return lambda done: progress((halves_done + done) / 2)


REPORTS: dict[str, Runner] = {"reports": _pack, "own_reports": _zip}
