"""One child's results over all her contests."""

from math import ceil
from statistics import fmean
from typing import NamedTuple

from sirag.contest.standings import Standing
from sirag.language import _
from sirag.rules import Player
from sirag.web.accounts.models import Account
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.desk.planning import plan_of
from sirag.web.desk.tables import Ranked, Table, standings_by_group


class Stint(NamedTuple):
    """Her part in one contest."""

    entry: Entry
    standing: Standing
    place: str
    scores: list[int]

    @property
    def average(self) -> int | None:
        return round(fmean(self.scores)) if self.scores else None


class Career(NamedTuple):
    stints: list[Stint]

    @property
    def table(self) -> Table:
        header = [_("Year"), _("Contest"), _("Place"), _("Games"), _("Wins")]
        header += [_("Average"), _("Best score")]
        return Table(_("Results"), header, list(map(_row, self.stints)))

    @property
    def chart_top(self) -> int:
        """In points. 0 if there is nothing to draw."""
        most = max((score for stint in self.stints for score in stint.scores), default=0)
        return 100 * ceil(max(most, 0) / 100)


def career_of(entry: Entry, arbiter: Account) -> Career:
    """In this arbiter's contests, where she has an accepted result."""
    stints = map(_stint, entry.in_all_contests.filter(contest__in=Contest.of(arbiter)))
    return Career([stint for stint in stints if stint])


def places_are_final(contest: Contest) -> bool:
    if contest.is_archived:
        return True
    plan = plan_of(contest)
    is_all_played = all(pairing.is_accepted for pairing in contest.pairings)
    return is_all_played and (plan.is_out_of_time or not plan.rounds_now)


def whole_game_scores(entry: Entry, accepted: list[Pairing]) -> list[int]:
    """A game that was not played to the end would pull her average down."""
    outcomes = ((pairing.colour_of(entry), pairing.outcome) for pairing in accepted)
    return [
        outcome.scores[player is Player.B]
        for player, outcome in outcomes
        if outcome.was_played and not outcome.awarded_to
    ]


def _stint(entry: Entry) -> Stint | None:
    accepted = [pairing for pairing in entry.pairings if pairing.is_accepted]
    if not accepted:
        return None
    ranked = standings_by_group(entry.contest)[entry.group]
    standing = next(row for one, row in ranked if one == entry)
    scores = whole_game_scores(entry, accepted)
    return Stint(entry, standing, _place(entry.contest, standing, ranked), scores)


def _place(contest: Contest, standing: Standing, ranked: Ranked) -> str:
    if not standing.place:
        return "–"
    facts = {"place": standing.place, "count": sum(bool(row.place) for _entry, row in ranked)}
    if places_are_final(contest):
        return _("%(place)d of %(count)d", **facts)
    return _("%(place)d of %(count)d, so far", **facts)


def _row(stint: Stint) -> list[str | float]:
    contest, standing = stint.entry.contest, stint.standing
    name = contest.name
    if contest.age_limits:
        name += f" · {contest.group_names[stint.entry.group]}"
    points: list[str | float] = ["–", "–"]
    if stint.average is not None:
        points = [stint.average, max(stint.scores)]
    return [
        contest.first_day.year,
        name,
        stint.place,
        standing.games_played,
        standing.wins,
        *points,
    ]
