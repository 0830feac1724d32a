"""A contest by the rules alone: how games end, and what counts as evidence for a result.

It uses none of Sirag's code. Where the rules let the desk either decide a game or leave it to the
arbiter, the model allows both, and learns from the standings which it was.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from typing import NamedTuple

RED, BLUE = 0, 1
LEAST_SPREAD = 50
WAITS = None
ERASED = "(erased)"


class Move(NamedTuple):
    message: str
    score: int


class Result(NamedTuple):
    points: tuple[int, int]
    awarded_to: int | None = None

    def spread(self, colour):
        if self.awarded_to is None:
            return self.points[colour] - self.points[1 - colour]
        lead = self.points[self.awarded_to] - self.points[1 - self.awarded_to]
        return max(lead, LEAST_SPREAD) * (1 if colour == self.awarded_to else -1)

    def wins(self, colour):
        spread = self.spread(colour)
        return 0.5 if spread == 0 else int(spread > 0)


class Row(NamedTuple):
    name: str
    wins: float
    spread: int
    points: int


def totals(moves):
    return tuple(sum(move.score for move in moves[colour::2]) for colour in (RED, BLUE))


@dataclass(frozen=True)
class Copy:
    """What one file says of a game, once any slip in it is mended."""

    moves: tuple[Move, ...] = ()
    leftovers: tuple[int, int] | None = None
    """What each player's tiles are worth, if a player went out or six turns were passed."""
    resigner: int | None = None
    has_slip: bool = False
    is_suspect: bool = False
    """Other people sent it, or its colours are swapped."""

    @property
    def is_played_out(self):
        return self.leftovers is not None and "PAS 0" not in self.moves[-1].message

    @property
    def result(self):
        if self.resigner is not None:
            return self.awarded(1 - self.resigner)
        if self.leftovers is None:
            return None
        points = [
            total - left for total, left in zip(totals(self.moves), self.leftovers, strict=True)
        ]
        if self.is_played_out:
            finisher = (len(self.moves) - 1) % 2
            points[finisher] += self.leftovers[1 - finisher]
        return Result(tuple(points))

    def awarded(self, winner):
        return Result(totals(self.moves), winner)

    def closed(self):
        return Result(totals(self.moves[: len(self.moves) // 2 * 2]))

    def leads_to(self, other):
        """Whether it is the same game as the other, at the same moment or an earlier one."""
        if self.result:
            return (self.moves, self.result) == (other.moves, other.result)
        return self.moves == other.moves[: len(self.moves)]


@dataclass(eq=False)
class Game:
    players: tuple[str, str]
    files: dict[str, Copy] = field(default_factory=dict)
    saved: Copy = field(default_factory=Copy)
    """The moves that the arbiter has saved, which stay when their file is taken out."""
    were_colours_asked: bool = False
    """A copy with the other colours is still there, so the desk may go on doubting the game."""
    result: Result | None = None
    allowed: set[Result | None] = field(default_factory=lambda: {WAITS})
    """What the last step may have left as its result."""

    @property
    def copies(self):
        return [self.saved, *self.files.values()]

    @property
    def furthest(self):
        return max(self.copies, key=lambda copy: (bool(copy.result), len(copy.moves)))

    @property
    def has_slip(self):
        return any(copy.has_slip for copy in self.copies)

    @property
    def is_contested(self):
        pairs = combinations(self.copies, 2)
        differ = not all(one.leads_to(other) or other.leads_to(one) for one, other in pairs)
        return differ or any(copy.is_suspect for copy in self.copies)

    @property
    def is_ready(self):
        """For one press: played to its end, with no finding, and nothing speaks against it."""
        is_sound = not (self.has_slip or self.is_contested)
        return not self.result and self.furthest.is_played_out and is_sound

    def allow(self, *results):
        """A result that counts is changed by none of these steps."""
        if not self.result:
            self.allowed = set(results)

    def accept_at_one_press(self, files_wait):
        result = self.furthest.result if self.is_ready else WAITS
        self.allow(result, WAITS if files_wait else result)

    def accept_after_a_look(self):
        """Of copies that differ she may take any, as it was written."""
        if self.is_contested:
            self.allow(WAITS, *(copy.result for copy in self.copies))
        else:
            self.allow(self.furthest.result)

    def settle_the_colours(self, first):
        """Whoever moved first has red's scores. Her word outweighs the copies'."""
        self.were_colours_asked = True
        self.players = self.players[first], self.players[1 - first]
        self.files = {name: replace(copy, is_suspect=False) for name, copy in self.files.items()}

    def save_the_moves(self):
        self.saved = Copy(self.furthest.moves)

    def close(self):
        self._end_unfinished(self.furthest.closed())

    def lose_by_leaving(self, name):
        self._end_unfinished(self.furthest.awarded(1 - self.players.index(name)))

    def keep_what_was_played(self):
        self.allow(WAITS)
        if self.is_ready:
            self.allow(WAITS, self.furthest.result)

    def award(self, winner):
        """She names the winner herself, but the lead must be one that a copy shows."""
        if self.is_contested:
            self.allow(WAITS, *(copy.awarded(winner) for copy in self.files.values()))
        elif self.has_slip or self.were_colours_asked or self.furthest.result:
            self.allow(WAITS, self.furthest.awarded(winner))
        else:
            self.allow(self.furthest.awarded(winner))

    def _end_unfinished(self, result):
        if self.furthest.result or self.is_contested:
            self.keep_what_was_played()
        elif self.has_slip or self.were_colours_asked:
            self.allow(WAITS, result)
        else:
            self.allow(result)


@dataclass
class Contest:
    children: list[str] = field(default_factory=list)
    withdrawn: set[str] = field(default_factory=set)
    erased: set[str] = field(default_factory=set)
    games: list[Game] = field(default_factory=list)
    byes: list[str] = field(default_factory=list)
    is_archived: bool = False

    def withdraw(self, name):
        self.withdrawn.add(name)
        for game in self.games:
            if self.is_archived or name not in game.players:
                continue
            # The rules name no winner where both have left, so it is closed as it stands.
            if self.withdrawn.issuperset(game.players):
                game.close()
            else:
                game.lose_by_leaving(name)

    def erase(self, name):
        self.withdraw(name)
        self.erased.add(name)

    def archive(self):
        self.is_archived = True
        for game in self.games:
            game.keep_what_was_played()

    def settle(self, rows):
        """Fails unless the rules allow these standings. Their results are then the games'."""
        expected = []
        for results in product(*(game.allowed for game in self.games)):
            expected.append(self._standings(results))
            if expected[-1] == Counter(rows):
                for game, result in zip(self.games, results, strict=True):
                    game.result, game.allowed = result, {result}
                return
        allowed = "\n".join(str(sorted(one.elements())) for one in expected)
        raise AssertionError(f"The standings are\n{sorted(rows)}\nThe rules allow\n{allowed}")

    def _standings(self, results):
        """The rows of those who have a result, in no order."""
        gains = defaultdict(list)
        for name in self.byes:
            gains[name].append((1, LEAST_SPREAD, 0))
        for game, result in zip(self.games, results, strict=True):
            for colour, name in enumerate(game.players if result else ()):
                gain = result.wins(colour), result.spread(colour), result.points[colour]
                gains[name].append(gain)
        return Counter(
            Row(ERASED if name in self.erased else name, *map(sum, zip(*own, strict=True)))
            for name, own in gains.items()
        )
