"""Making a bulletin. The job's result holds all its forms, so she downloads what she has seen."""

import io
import zipfile
from dataclasses import asdict
from typing import Any

from django.urls import reverse
from django.utils.text import slugify

from sirag.helper.messages import Progress
from sirag.language import _
from sirag.pocket import site
from sirag.sheet import bulletins
from sirag.web import helper
from sirag.web.bulletin import pages
from sirag.web.bulletin.contents import Bulletin, bulletin_of
from sirag.web.bulletin.showing import has_obscene_word
from sirag.web.coach.finished_games import finished_games
from sirag.web.coach.made_files import note_shown
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import Table
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import Runner

KIND = "bulletin"
_DONE_WITH_GAMES, _DONE_WITH_PAPERS = 0.6, 0.8


def _bulletin(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    games = finished_games(contest, lambda done: progress(done * _DONE_WITH_GAMES))
    note_shown(facts, {one.record.game.string.tiles for one in games if not one.is_live})
    bulletin = bulletin_of(contest, games)
    printed = _for_print(bulletin)
    forms = {
        "html": pages.preview(
            bulletin,
            app=reverse("pocket"),
            logo=reverse("logo", args=[contest.pk]),
            live=sum(game.is_live for game in games),
            obscene=sum(map(has_obscene_word, games)),
        ),
        "pdf": helper.call(bulletins.pdf, printed, bulletin.logo),
        "png": helper.call(bulletins.picture, printed, bulletin.logo),
    }
    progress(_DONE_WITH_PAPERS)
    folder, own = slugify(_("Bulletin")), pages.static_pages(bulletin)
    forms["zip"] = helper.call(site.zipped_with, folder, own, pages.APP)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for form, data in forms.items():
            archive.writestr(form, data)
    return packed.getvalue()


def form_of(job: Job, form: str) -> bytes:
    with zipfile.ZipFile(io.BytesIO(job.whole_result())) as archive:
        return archive.read(form)


def _for_print(bulletin: Bulletin) -> bulletins.Printed:
    def cells(table: Table) -> bulletins.Cells:
        return table.title, table.header, table.written_rows

    return {
        "contest": bulletin.contest,
        "organiser": bulletin.organiser,
        "status": bulletin.status,
        "note": bulletin.note,
        "places": [cells(one.places) for one in bulletin.standings],
        "standings": list(map(cells, bulletin.standings)),
        "clubs": cells(bulletin.clubs),
        "prizes": list(map(asdict, bulletin.prizes)),
        "rounds": list(map(asdict, bulletin.rounds)),
    }


BULLETINS: dict[str, Runner] = {KIND: _bulletin}
