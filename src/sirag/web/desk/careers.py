"""One child's results over all her contests."""

from math import ceil
from statistics import fmean
from typing import NamedTuple

from sirag.contest.standings import Standing
from sirag.language import _
from sirag.rules import Player
from sirag.web.accounts.models import Account
from sirag.web.desk.dossiers import unfiled_games
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.desk.planning import has_rounds_left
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

    @property
    def unplayed(self) -> int:
        return len(self.standing.meetings) - self.standing.games_played


class Career(NamedTuple):
    stints: list[Stint]

    @property
    def table(self) -> Table:
        # Or a bye would give her more wins than games.
        has_unplayed = any(stint.unplayed for stint in self.stints)
        header = [_("Year"), _("Contest"), _("Place"), _("Games")]
        header += [*[_("Not played")] * has_unplayed, _("Wins"), _("Average"), _("Best score")]
        return Table(_("Results"), header, [_row(stint, has_unplayed) for stint in self.stints])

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
    pairings = list(contest.pairings)
    is_awaited = has_rounds_left(contest) or unfiled_games(contest).exists()
    return bool(pairings) and all(one.is_accepted for one in pairings) and not is_awaited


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


def _row(stint: Stint, has_unplayed: bool) -> list[str | float]:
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
        *[stint.unplayed] * has_unplayed,
        standing.wins,
        *points,
    ]
