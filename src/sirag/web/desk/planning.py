"""A contest's plan as it stands today: what each age group has still to play."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from sirag.contest import plan
from sirag.contest.pairings import History, Pair
from sirag.web.desk.models import Contest, Entry, Pairing, Round


@dataclass(frozen=True)
class Plan:
    groups: dict[int, plan.GroupPlan]
    stages: plan.Stages
    days_left: int

    @property
    def rounds_now(self) -> int:
        return max(map(self.stages.rounds_now, self.groups.values()), default=0)

    @property
    def is_out_of_time(self) -> bool:
        has_begun = any(group.rounds_played for group in self.groups.values())
        return has_begun and self.days_left < plan.FEWEST_DAYS


def history_of(contest: Contest) -> History:
    return History(map(Pair._make, contest.pairings.values_list("a_id", "b_id")))


def entries_by_group(contest: Contest) -> dict[int, list[Entry]]:
    groups = defaultdict(list)
    for entry in contest.entries.order_by("id"):
        groups[entry.group].append(entry)
    return dict(sorted(groups.items()))


def plan_of(contest: Contest) -> Plan:
    history, groups = history_of(contest), {}
    for number, entries in entries_by_group(contest).items():
        gone = [entry.pk for entry in entries if entry.has_withdrawn]
        if staying := [entry.pk for entry in entries if not entry.has_withdrawn]:
            groups[number] = plan.plan_group(staying, gone, history)
    first_day = max(contest.first_day, timezone.localdate())
    stages = plan.stages(groups.values(), first_day, contest.last_day)
    return Plan(groups, stages, (contest.last_day - first_day).days)


def own_last_day(prepared: Round) -> date | None:
    """If it started today. None where it has all the days that the contest has."""
    stages = plan_of(prepared.contest).stages
    return stages.last_day if prepared.is_planned and stages.left > 1 else None


def left_out_of(shown: Round) -> list[Entry]:
    """Who has neither a game nor a bye in a prepared round, unless the plan means it so."""
    contest, pairs = shown.contest, Pairing.objects.filter(round=shown).values_list("a", "b")
    seated = {number for pair in pairs for number in pair}
    absent = [one for one in contest.roster if not (one.has_withdrawn or one.pk in seated)]
    if not shown.is_planned:
        return absent
    stranded = {entry for entry, _group in alone_in_their_groups(contest)}
    return [entry for entry in absent if entry in stranded]


def alone_in_their_groups(contest: Contest) -> list[tuple[Entry, int]]:
    """Each child who could never be paired, with the nearest group that has someone in it."""
    entries = list(contest.entries.filter(has_withdrawn=False))
    sizes = Counter(entry.group for entry in entries)

    def nearest(own: int) -> int:
        return min(sizes.keys() - {own}, key=lambda group: (abs(group - own), -group))

    alone = (entry for entry in entries if sizes[entry.group] == 1 and len(sizes) > 1)
    return [(entry, nearest(entry.group)) for entry in alone if not entry.is_paired]


def has_rounds_left(contest: Contest) -> bool:
    if contest.is_archived or contest.is_from_sheets:
        return False
    planned = plan_of(contest)
    return bool(planned.rounds_now) and not planned.is_out_of_time
