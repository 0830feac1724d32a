"""How many rounds give each age group a winner, and how they fit into the days that are left."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import ceil, log2
from typing import NamedTuple

from sirag.contest.pace import GAME_DAYS
from sirag.contest.pairings import History, games_to_play, round_robin_rounds_left

LARGEST_ROUND_ROBIN = 6
_ROOM_FOR_LATECOMERS = 2
# Two moves a day is as fast as a game by messages goes.
FEWEST_DAYS = GAME_DAYS // 2


class GroupPlan(NamedTuple):
    players: Sequence[int]
    """Those who are still in the contest."""
    everyone_meets: bool
    """If not, the rounds are Swiss."""
    rounds_played: int
    rounds_left: int


class Stages(NamedTuple):
    """A game takes a month, so a stage holds several rounds, which are played at the same time."""

    left: int
    last_day: date
    """Of the next one."""

    def rounds_now(self, group: GroupPlan) -> int:
        return ceil(group.rounds_left / self.left)


def plan_group(staying: Sequence[int], gone: Iterable[int], history: History) -> GroupPlan:
    """The first round's size decides, or leaving and entering would change the system."""
    everyone = [*staying, *(player for player in gone if history.counted[player])]
    size = len(everyone) - len(history.latecomers(everyone))
    played = max((history.counted[player] for player in staying), default=0)
    if size <= LARGEST_ROUND_ROBIN and len(staying) <= LARGEST_ROUND_ROBIN + _ROOM_FOR_LATECOMERS:
        return GroupPlan(staying, True, played, round_robin_rounds_left(staying, history))
    # Each Swiss round halves the number of those who have won every game.
    needed = ceil(log2(len(everyone))) - played
    possible = max(games_to_play(staying, history).values(), default=0)
    return GroupPlan(staying, False, played, max(0, min(needed, possible)))


def stages(groups: Iterable[GroupPlan], first_day: date, last_day: date) -> Stages:
    rounds, time = max((one.rounds_left for one in groups), default=0), last_day - first_day
    count = max(1, min(rounds, round(time.days / GAME_DAYS)))
    return Stages(count, first_day + time // count)
