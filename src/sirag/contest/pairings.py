"""Who plays whom. Players are numbers, and each function pairs one round of one group."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from sirag.contest.colours import MOST_COLOUR_DIFFERENCE, ColourPlan
from sirag.language import Unusable, _

# A player first looks this far down the list. Matching everyone with everyone is cubic.
_NEIGHBOURS = 24
# With more games than this to come, there is still time to even out any colours.
_MOST_GAMES_PLANNED = 20_000


class Pair(NamedTuple):
    a: int
    """Red."""
    b: int | None
    """Blue; None for a bye."""


class History:
    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self._pairs: list[Pair] = []
        self.played: set[Pair] = set()
        self.partners: dict[int, set[int]] = defaultdict(set)
        self.counted = Counter[int]()
        """Games and byes."""
        self.byes = Counter[int]()
        self.reds_ahead = Counter[int]()
        self.was_red: dict[int, bool] = {}
        self.add(pairs)

    def add(self, pairs: Iterable[Pair]) -> None:
        for a, b in pairs:
            self._pairs.append(Pair(a, b))
            self.counted[a] += 1
            if b is None:
                self.byes[a] += 1
                continue
            self.counted[b] += 1
            self.played.add(Pair(a, b))
            self.partners[a].add(b)
            self.partners[b].add(a)
            self.reds_ahead.update({a: 1, b: -1})
            self.was_red |= {a: True, b: False}

    def about(self, players: Iterable[int]) -> "History":
        """A copy with only their games and byes."""
        wanted = set(players)
        return History(pair for pair in self._pairs if not wanted.isdisjoint(pair))

    def latecomers(self, players: Iterable[int]) -> set[int]:
        """Those who missed the group's first round, which ends where someone is seated again."""
        group, seated = set(players), set[int | None]()
        for pair in self._pairs:
            if not group.isdisjoint(pair):
                if not seated.isdisjoint(pair):
                    break
                seated |= set(pair) - {None}
        return group - seated if seated else set()

    def have_met(self, one: int, other: int) -> bool:
        return other in self.partners[one]

    def allows_colours(self, a: int, b: int) -> bool:
        limit = MOST_COLOUR_DIFFERENCE
        return self.reds_ahead[a] < limit and self.reds_ahead[b] > -limit

    def may_play(self, pair: Pair) -> bool:
        a, b = pair
        return b is not None and not self.have_met(a, b) and self.allows_colours(a, b)

    def coloured(self, one: int, other: int) -> Pair:
        """Red goes to whoever has had it less, or less lately."""
        a, b = sorted((one, other), key=lambda it: (self.reds_ahead[it], self.was_red.get(it, 0.5)))
        return Pair(a, b)


def round_robin(players: Sequence[int], history: History) -> list[Pair]:
    """The next round of the usual table; after late entries or withdrawals, those yet to meet."""
    _require_two(players)
    table = _RoundRobin(players, history)
    if not (games := table.next_games()):
        raise Unusable(_no_round() if table.games_left else _("Everyone has met everyone."))
    seated = {player for pair in games for player in pair}
    return games + [
        Pair(one, None) for one in players if one not in seated and table.byes_owed[one]
    ]


def round_robin_rounds_left(players: Sequence[int], history: History) -> int:
    """Found by pairing them, since colours and late entries can call for a round more."""
    history, rounds = history.about(players), 0
    with suppress(Unusable):
        while True:
            history.add(round_robin(players, history))
            rounds += 1
    return rounds


def games_to_play(players: Sequence[int], history: History) -> dict[int, int]:
    """How many of the others each has yet to meet."""
    staying = set(players)
    return {one: len(players) - 1 - len(history.partners[one] & staying) for one in players}


class _RoundRobin:
    """What is left of a round robin."""

    def __init__(self, players: Sequence[int], history: History) -> None:
        self._players, self._history = players, history
        self._to_play = games_to_play(players, history)
        self.games_left = sum(self._to_play.values()) // 2
        self.byes_owed = self._evening_byes()

    def _evening_byes(self) -> dict[int, int]:
        """A bye counts as a win, so byes bring everyone to the same number of games.

        A game with someone who has since withdrawn thus takes the place of one. A latecomer gets
        none: the rounds that they missed are not won.
        """
        players, history = self._players, self._history
        if not any(history.counted[one] for one in players):
            return dict.fromkeys(players, len(players) % 2)
        at_end = {one: history.counted[one] + self._to_play[one] for one in players}
        most, latecomers = max(at_end.values()), history.latecomers(players)
        return {one: 0 if one in latecomers else most - at_end[one] for one in players}

    def next_games(self) -> list[Pair]:
        """The first choice after which the colours let all the rest be played, or the nearest."""
        choices = map(self._leaving_room_for_byes, filter(None, self._choices()))
        if self.games_left > _MOST_GAMES_PLANNED:
            return next(choices, [])
        tried = []
        for games in choices:
            if not (faults := self._plan_after(games).faults):
                return games
            tried.append((faults, games))
        return min(tried, key=lambda one: one[0], default=(0, []))[1]

    def _choices(self) -> Iterator[list[Pair]]:
        history = self._history
        for pairs in _circle(self._players):
            if all(map(self._is_due, pairs)):
                yield [pair for pair in pairs if pair.b is not None]
        yield self._most_games(history.coloured)
        plan = self._plan_after([])
        yield self._most_games(lambda a, b: Pair(a, b) if plan.is_red(a, b) else Pair(b, a))

    def _leaving_room_for_byes(self, games: list[Pair]) -> list[Pair]:
        """No round is without a game, so a game is put off where a bye would find no round."""
        owed = self.byes_owed
        later_rounds = max(self._to_play[one] + owed[one] for one in self._players) - 1
        later_games = self.games_left - len(games)
        too_many = min(later_rounds - later_games, len(games) - 1)
        may_wait = [Pair(a, b) for a, b in games if b is not None and owed[a] and owed[b]]
        return [pair for pair in games if pair not in may_wait[: max(0, too_many)]]

    def _is_due(self, pair: Pair) -> bool:
        if pair.b is None:
            return self.byes_owed[pair.a] > 0
        return self._history.may_play(pair)

    def _most_games(self, coloured: Callable[[int, int], Pair]) -> list[Pair]:
        def liking(one: int, other: int) -> int:
            return self._to_play[one] + self._to_play[other]

        for reach in _reaches(self._players):
            found = _matching(self._players, self._history, liking, reach, coloured=coloured)
            if len(found) == len(self._players) // 2:
                break
        return found

    def _plan_after(self, games: list[Pair]) -> ColourPlan:
        history, after = self._history, History(games)
        after.reds_ahead.update(history.reds_ahead)
        pairs = combinations(self._players, 2)
        left = (two for two in pairs if not (history.have_met(*two) or after.have_met(*two)))
        return ColourPlan(left, after.reds_ahead)


def swiss(ranked: Sequence[int], wins: Mapping[int, float], history: History) -> list[Pair]:
    """Players with equal wins meet. The bye goes to the lowest of those who have had the fewest."""
    _require_two(ranked)
    place = {player: at for at, player in enumerate(ranked)}

    def liking(one: int, other: int) -> int:
        wins_apart = round(2 * abs(wins.get(one, 0) - wins.get(other, 0)))
        colour_clash = max(0, history.reds_ahead[one] * history.reds_ahead[other])
        return -(10_000 * wins_apart**2 + 100 * colour_clash + abs(place[one] - place[other]))

    # A latecomer is last for having played less, which earns no bye.
    latecomers = history.latecomers(ranked)
    on_time = [player for player in ranked if player not in latecomers]
    fewest = min(history.byes[player] for player in on_time)
    may_rest = [player for player in on_time if len(ranked) % 2 and history.byes[player] == fewest]
    for reach in _reaches(ranked):
        found = _matching(ranked, history, liking, reach, may_rest)
        if 2 * len(found) >= len(ranked):
            return found
    raise Unusable(_no_round())


def fault_in(pair: Pair, history: History, is_return: bool) -> str:
    """Why a pair made by hand can't play; empty if it can."""
    a, b = pair
    if b is None:
        return ""
    if is_return and (pair in history.played or Pair(b, a) not in history.played):
        return _("A return game follows one game between the two, with the colours swapped.")
    if not is_return and history.have_met(a, b):
        return _("They have already met.")
    if not history.allows_colours(a, b):
        return _("One of them would have the same colour three times more than the other colour.")
    return ""


def _require_two(players: Sequence[int]) -> None:
    if len(players) < 2:
        raise Unusable(_("At least two players are needed."))


def _no_round() -> str:
    return _("No round is possible without someone meeting twice or getting one colour too often.")


def _reaches(players: Sequence[int]) -> list[int]:
    return sorted({min(_NEIGHBOURS, len(players)), len(players)})


def _circle(players: Sequence[int]) -> Iterator[list[Pair]]:
    """The rounds of a Berger table, in which colours alternate as well as they can."""
    circle, fixed = (players, None) if len(players) % 2 else (players[:-1], players[-1])
    size = len(circle)
    for turn in range(size):
        pairs = []
        for step in range(1, size // 2 + 1):
            one, other = circle[(turn + step) % size], circle[(turn - step) % size]
            pairs.append(Pair(one, other) if step % 2 else Pair(other, one))
        is_red = fixed is None or turn % 2 == 0
        yield [*pairs, Pair(circle[turn], fixed) if is_red else Pair(players[-1], circle[turn])]


def _matching(
    players: Sequence[int],
    history: History,
    liking: Callable[[int, int], int],
    reach: int,
    may_rest: Sequence[int] = (),
    coloured: Callable[[int, int], Pair] | None = None,
) -> list[Pair]:
    """As many pairs as there can be, and of those the best liked. A bye counts as a pair."""
    import rustworkx

    coloured = coloured or history.coloured
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([*players, None])
    bye, resting, floor = len(players), set(may_rest), 10**9
    for at, one in enumerate(players):
        for to, other in enumerate(players[at + 1 :][:reach], start=at + 1):
            if not history.have_met(one, other) and history.may_play(coloured(one, other)):
                graph.add_edge(at, to, floor + liking(one, other))
        if one in resting:
            graph.add_edge(at, bye, floor + liking(one, players[-1]) * 4 + 1000 * at)
    matched = sorted(map(sorted, rustworkx.max_weight_matching(graph, True, weight_fn=int)))
    pairs = [coloured(players[at], players[to]) for at, to in matched if to != bye]
    return pairs + [Pair(players[at], None) for at, to in matched if to == bye]
