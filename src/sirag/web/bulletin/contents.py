"""All that a bulletin says. Its pages, PDF and picture are given this, and never an entry."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils import timezone

from sirag.language import _
from sirag.web.bulletin.clubs import clubs_table
from sirag.web.bulletin.prizes import Jury, Prize
from sirag.web.bulletin.showing import code_of
from sirag.web.coach.finished_games import FinishedGame
from sirag.web.desk.careers import places_are_final
from sirag.web.desk.models import Contest, Pairing
from sirag.web.desk.publishing import published_names
from sirag.web.desk.tables import Table, how_places_are_given, tables
from sirag.web.pages.dates import day


@dataclass(frozen=True)
class Result:
    a: str
    b: str
    """Empty for a bye."""
    outcome: str
    winner: str
    """A, B, or empty."""
    code: str
    """Of the game, if it may be opened."""


@dataclass(frozen=True)
class RoundResults:
    number: int
    title: str
    groups: list[tuple[str, list[Result]]]
    """Each under its age group's name, which is empty in a contest without them."""


@dataclass(frozen=True)
class Bulletin:
    contest: str
    organiser: str
    logo: bytes
    status: str
    """The day, and whether the places are final."""
    standings: list[Table]
    note: str
    prizes: list[Prize]
    clubs: Table
    rounds: list[RoundResults]


def bulletin_of(contest: Contest, games: list[FinishedGame]) -> Bulletin:
    names, pairings = published_names(contest), list(contest.pairings)
    codes = {game.pairing.pk: code_of(game, names) for game in games}
    return Bulletin(
        contest=contest.name,
        organiser=contest.organiser,
        logo=contest.logo,
        status=_status(contest),
        standings=tables(contest, for_public=True),
        note=how_places_are_given(contest),
        prizes=Jury(pairings, games, names, codes).prizes(),
        clubs=clubs_table(contest),
        rounds=_rounds(contest, pairings, names, codes),
    )


def _status(contest: Contest) -> str:
    today = timezone.localdate()
    state = _("Final results") if places_are_final(contest) else _("Results so far")
    unbroken_day = f"{day(today)} {today.year}".replace(" ", "\N{NO-BREAK SPACE}")
    return f"{state} · {unbroken_day}"


def _rounds(
    contest: Contest, pairings: list[Pairing], names: dict[int, str], codes: dict[int, str]
) -> list[RoundResults]:
    group_of = {entry.pk: entry.group for entry in contest.entries.all()}
    titles = contest.group_names if contest.age_limits else [""]
    results: dict[int, dict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for one in pairings:
        winner = one.game.summary.winner if one.game and one.is_accepted else None
        partner = names[one.b_id] if one.b_id else ""
        outcome = _outcome(one, contest.is_archived)
        result = Result(names[one.a_id], partner, outcome, winner or "", codes.get(one.pk, ""))
        number = 1 if contest.is_from_sheets else one.round.number
        results[number][group_of[one.a_id]].append(result)
    started = {one.number: str(one) for one in contest.rounds.filter(has_started=True)}
    if started and contest.is_from_sheets:
        # The sheets don't tell the rounds.
        started = {1: _("Games")}
    return [
        RoundResults(
            number, title, [(titles[group], own) for group, own in sorted(results[number].items())]
        )
        for number, title in started.items()
    ]


def _outcome(pairing: Pairing, is_archived: bool) -> str:
    if not pairing.game:
        return _("free round")
    if not pairing.is_accepted:
        return _("no result") if is_archived else _("no result yet")
    if pairing.awarded_to:
        return _("awarded")
    return " – ".join(map(str, pairing.scores)) if pairing.scores else _("not played")
