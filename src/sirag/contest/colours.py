"""Colours for the games still to come, chosen so that nobody has one colour too often."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

MOST_COLOUR_DIFFERENCE = 2
_RED, _BLUE = 1, -1


class ColourPlan:
    """It ends within the limit for everyone if any choice of colours does."""

    def __init__(self, games: Iterable[tuple[int, int]], reds_ahead: Mapping[int, int]) -> None:
        self._now = reds_ahead
        self._at_end = defaultdict(int, reds_ahead)
        self._colours: dict[int, dict[int, int]] = defaultdict(dict)
        """Each player's colour against each partner."""
        for one, other in games:
            self._give(one, other, _RED if self._at_end[one] <= self._at_end[other] else _BLUE)
        for player in list(self._colours):
            while self._excess(player) and self._relieve(player):
                pass

    def is_red(self, one: int, other: int) -> bool:
        return self._colours[one][other] == _RED

    @property
    def faults(self) -> int:
        """Nought if the games can be played in an order that never passes the limit."""
        return sum(map(self._excess, self._colours)) + sum(map(self._has_deadlock, (_RED, _BLUE)))

    def _excess(self, player: int) -> int:
        return max(0, abs(self._at_end[player]) - MOST_COLOUR_DIFFERENCE)

    def _give(self, one: int, other: int, colour: int) -> None:
        change = colour - self._colours[one].get(other, 0)
        self._colours[one][other], self._colours[other][one] = colour, -colour
        self._at_end[one] += change
        self._at_end[other] -= change

    def _relieve(self, player: int) -> bool:
        """Swap the colours along a chain of games, which changes only the totals at its ends."""
        colour = _RED if self._at_end[player] > 0 else _BLUE
        reached_from, waiting = {player: player}, deque([player])
        while waiting:
            one = waiting.popleft()
            if colour * self._at_end[one] + 2 <= MOST_COLOUR_DIFFERENCE:
                while one != player:
                    self._give(one, reached_from[one], colour)
                    one = reached_from[one]
                return True
            onward = [other for other in self._with(one, colour) if other not in reached_from]
            reached_from |= dict.fromkeys(onward, one)
            waiting += onward
        return False

    def _has_deadlock(self, colour: int) -> bool:
        """In a ring of players who are all at the limit, nobody can take that colour first."""
        limit = colour * MOST_COLOUR_DIFFERENCE
        full = [one for one in self._colours if self._now.get(one) == limit]
        try:
            TopologicalSorter({one: self._with(one, colour) for one in full}).prepare()
        except CycleError:
            return True
        return False

    def _with(self, player: int, colour: int) -> list[int]:
        """The partners against whom the player has this colour."""
        return [other for other, own in self._colours[player].items() if own == colour]
