"""What the desk prints. Each is a job, because a large contest has a thousand pages."""

from collections import defaultdict
from typing import Any

from django.utils import timezone

from sirag.language import _, ngettext
from sirag.sheet import papers
from sirag.web import helper
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import standings_by_group, tables
from sirag.web.games.downloads import letterhead
from sirag.web.games.state import State
from sirag.web.helper.process import Progress
from sirag.web.jobs.running import Runner
from sirag.web.pages.dates import day


def _sheets(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    pairings = contest.pairings.filter(round__number=facts["round"]).prefetch_related("game__seats")
    sheets = [
        (State.of(game, None if game.event_count else ()).record, letterhead(game))
        for pairing in pairings
        if (game := pairing.game)
    ]
    return helper.call(papers.sheet_pack, sheets, progress=progress)


def _slips(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    games = defaultdict(list)
    for pairing in contest.pairings:
        if pairing.b and not pairing.is_accepted:
            for own, partner in ((pairing.a, pairing.b), (pairing.b, pairing.a)):
                line = _(
                    "Round %(number)d, with %(name)s", number=pairing.round.number, name=partner
                )
                games[own.pk].append(" · ".join(filter(None, (line, partner.shown_contact))))
    arbiter = " · ".join(filter(None, (contest.arbiter_name, contest.arbiter_phone)))
    slips = [
        papers.Slip(
            contest=contest.name,
            name=str(entry),
            link="" if contest.on_paper else facts["address"] + entry.get_absolute_url(),
            lines=[*games[entry.pk], f"{_('Arbiter')}: {arbiter}"],
        )
        for entry in contest.entries.filter(has_withdrawn=False, is_erased=False)
    ]
    return helper.call(papers.slips, slips, progress=progress)


def _standings(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    found = list(map(tuple, tables(contest)))
    return helper.call(papers.tables, contest.name, day(timezone.localdate()), found)


def _diplomas(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    diplomas = []
    for group, ranked in standings_by_group(contest).items():
        for entry, row in ranked:
            if entry.has_withdrawn or entry.is_erased or not row.meetings:
                continue
            games = ngettext("%(num)d game played", "%(num)d games played", len(row.meetings))
            place = ("I", "II", "III")[row.place - 1 :][:1]
            diplomas.append(
                papers.Diploma(
                    name=str(entry),
                    merit=_("Place %(place)s", place=place[0]) if place else _("For taking part"),
                    contest=contest.name,
                    detail=f"{contest.group_names[group]} · {games}",
                    day=f"{day(contest.last_day)} {contest.last_day.year}",
                    arbiter=contest.arbiter_name,
                )
            )
    return helper.call(papers.diplomas, diplomas, progress=progress)


PRINTS: dict[str, Runner] = {
    "sheets": _sheets,
    "slips": _slips,
    "standings": _standings,
    "diplomas": _diplomas,
}
