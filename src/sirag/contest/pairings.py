"""Who plays whom. Players are numbers, and each function pairs one round of one group."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sirag.language import Unusable, _

MOST_COLOUR_DIFFERENCE = 2
# A Swiss player first looks this far down the standings. Matching everyone with everyone is cubic.
_NEIGHBOURS = 24


class Pair(NamedTuple):
    a: int
    """Red."""
    b: int | None
    """Blue; None for a bye."""


class History:
    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self.played: set[Pair] = set()
        self.byes = Counter[int]()
        self.reds_ahead = Counter[int]()
        self.was_red: dict[int, bool] = {}
        self.add(pairs)

    def add(self, pairs: Iterable[Pair]) -> None:
        for a, b in pairs:
            if b is None:
                self.byes[a] += 1
                continue
            self.played.add(Pair(a, b))
            self.reds_ahead.update({a: 1, b: -1})
            self.was_red |= {a: True, b: False}

    def have_met(self, one: int, other: int) -> bool:
        return (one, other) in self.played or (other, one) in self.played

    def allows_colours(self, a: int, b: int) -> bool:
        limit = MOST_COLOUR_DIFFERENCE
        return self.reds_ahead[a] < limit and self.reds_ahead[b] > -limit

    def may_meet(self, one: int, other: int) -> bool:
        coloured = self.allows_colours(one, other) or self.allows_colours(other, one)
        return coloured and not self.have_met(one, other)

    def coloured(self, one: int, other: int) -> Pair:
        """Red goes to whoever has had it less, or less lately."""
        a, b = sorted((one, other), key=lambda it: (self.reds_ahead[it], self.was_red.get(it, 0.5)))
        return Pair(a, b)


def round_robin(players: Sequence[int], history: History) -> list[Pair]:
    """The next round of the usual table; after late entries or withdrawals, those yet to meet."""
    _require_two(players)
    for pairs in _circle(players):
        if all(_is_new(pair, history) for pair in pairs):
            return pairs
    to_play = {one: sum(not history.have_met(one, other) for other in players) for one in players}
    found = _matching(players, history, lambda one, other: to_play[one] + to_play[other])
    # A bye counts as a win, so once one player has had one, everyone is owed one.
    has_byes = len(players) % 2 or any(history.byes[player] for player in players)
    seated = {player for pair in found for player in pair}
    found += [
        Pair(one, None)
        for one in players
        if has_byes and one not in seated and not history.byes[one]
    ]
    if not found:
        is_complete = max(to_play.values()) == 1
        raise Unusable(_("Everyone has met everyone.") if is_complete else _no_round())
    return found


def swiss(ranked: Sequence[int], wins: Mapping[int, float], history: History) -> list[Pair]:
    """Players with equal wins meet. The bye goes to the lowest of those who have had the fewest."""
    _require_two(ranked)
    place = {player: at for at, player in enumerate(ranked)}

    def liking(one: int, other: int) -> int:
        wins_apart = round(2 * abs(wins.get(one, 0) - wins.get(other, 0)))
        colour_clash = max(0, history.reds_ahead[one] * history.reds_ahead[other])
        return -(10_000 * wins_apart**2 + 100 * colour_clash + abs(place[one] - place[other]))

    fewest = min(history.byes[player] for player in ranked)
    may_rest = [player for player in ranked if len(ranked) % 2 and history.byes[player] == fewest]
    for reach in dict.fromkeys((min(_NEIGHBOURS, len(ranked)), len(ranked))):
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


def _is_new(pair: Pair, history: History) -> bool:
    return not history.byes[pair.a] if pair.b is None else not fault_in(pair, history, False)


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
    reach: int | None = None,
    may_rest: Sequence[int] = (),
) -> list[Pair]:
    """As many pairs as there can be, and of those the best liked. A bye counts as a pair."""
    import rustworkx

    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([*players, None])
    bye, resting, floor = len(players), set(may_rest), 10**9
    for at, one in enumerate(players):
        for to, other in enumerate(players[at + 1 :][:reach], start=at + 1):
            if history.may_meet(one, other):
                graph.add_edge(at, to, floor + liking(one, other))
        if one in resting:
            graph.add_edge(at, bye, floor + liking(one, players[-1]) * 4 + 1000 * at)
    matched = sorted(map(sorted, rustworkx.max_weight_matching(graph, True, weight_fn=int)))
    pairs = [history.coloured(players[at], players[to]) for at, to in matched if to != bye]
    return pairs + [Pair(players[at], None) for at, to in matched if to == bye]
