"""What the desk prints. Each is a job, because a large contest has a thousand pages."""

from typing import Any

from django.utils import timezone

from sirag.helper.messages import Progress
from sirag.language import _, ngettext
from sirag.sheet import papers
from sirag.web import helper
from sirag.web.desk.handouts import Handout, handouts, sheet_of
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import how_places_are_given, standings_by_group, tables
from sirag.web.jobs.running import Runner
from sirag.web.pages.dates import day


def _sheets(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    games = contest.pairings.exclude(game=None)
    games = games.filter(round__number=facts["round"]) if "round" in facts else games
    loaded = games.prefetch_related("game__seats", "a__contest", "b__contest")
    wanted = [one for one in loaded if "round" in facts or not one.is_accepted]
    return helper.call(papers.sheet_pack, list(map(sheet_of, wanted)), progress=progress)


def _own_sheets(facts: dict[str, Any], progress: Progress) -> bytes:
    found = handouts(Contest.objects.get(pk=facts["contest"]), facts["address"])
    files = [(one.file_name, one.sheets) for one in found if one.has_sheets and one.games]
    return helper.call(papers.zip_of_own_sheets, files, progress=progress)


def _slips(facts: dict[str, Any], progress: Progress) -> bytes:
    found = handouts(Contest.objects.get(pk=facts["contest"]), facts["address"])
    slips = [slip for handout in found for slip in _slips_of(handout)]
    return helper.call(papers.slips, slips, progress=progress)


def _slips_of(handout: Handout) -> list[papers.Slip]:
    """A slip has room for one code, so a child who plays by link gets one for each game."""
    contest, links = handout.entry.contest, handout.links
    arbiter = " · ".join(filter(None, (contest.arbiter_name, contest.arbiter_phone)))
    byes = [pairing for pairing in handout.pairings if not pairing.game]
    parts = [[game, *byes] for game in handout.games] if len(links) > 1 else [handout.pairings]
    return [
        papers.Slip(
            contest=contest.name,
            name=str(handout.entry),
            link=link,
            lines=[*map(handout.line, pairings), f"{_('Arbiter')}: {arbiter}"],
        )
        for pairings, link in zip(parts, links or [""], strict=True)
    ]


def _standings(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    found = [(one.title, one.header, one.written_rows) for one in tables(contest)]
    today, note = day(timezone.localdate()), how_places_are_given(contest)
    return helper.call(papers.tables, contest.name, today, found, note)


def _diplomas(facts: dict[str, Any], progress: Progress) -> bytes:
    contest = Contest.objects.get(pk=facts["contest"])
    given_on = min(contest.last_day, timezone.localdate())
    diplomas = []
    for group, ranked in standings_by_group(contest).items():
        for entry, row in ranked:
            if entry.is_erased or not row.place:
                continue
            games = ngettext("%(num)d game played", "%(num)d games played", row.games_played)
            # A namesake's number would be taken for a place.
            club = "" if entry.tag.isdecimal() else entry.tag
            detail = [club, contest.group_names[group], games * bool(row.games_played)]
            place = ("I", "II", "III")[row.place - 1 :][:1]
            diplomas.append(
                papers.Diploma(
                    name=entry.full_name,
                    merit=_("Place %(place)s", place=place[0]) if place else _("For taking part"),
                    contest=contest.name,
                    detail=" · ".join(filter(None, detail)),
                    day=f"{day(given_on)} {given_on.year}",
                    arbiter=contest.arbiter_name,
                    organiser=contest.organiser,
                )
            )
    return helper.call(papers.diplomas, diplomas, contest.logo, progress=progress)


PRINTS: dict[str, Runner] = {
    "sheets": _sheets,
    "own_sheets": _own_sheets,
    "slips": _slips,
    "standings": _standings,
    "diplomas": _diplomas,
}
