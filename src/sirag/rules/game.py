"""The game: a string, and what has been played on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sirag.rules import errors
from sirag.rules.board import Board
from sirag.rules.ending import PASSES_TO_END, Ending, Result
from sirag.rules.position import Position
from sirag.rules.scoring import Score
from sirag.rules.tile_string import TileString
from sirag.rules.tiles import RACK_SIZE, plain, without
from sirag.rules.turn import Move, Player, Turn


class Adjustment(NamedTuple):
    """Points that the arbiter gave or took."""

    player: Player
    points: int


class Stop(NamedTuple):
    """An end that does not come from the board."""

    ending: Ending
    winner: Player | None
    scores: tuple[int, int] | None = None
    """Where the arbiter took them from a sheet. They leave out the adjustments."""


@dataclass(frozen=True)
class Game:
    """Immutable: every action returns a new game, and a refused one changes nothing."""

    string: TileString
    board: Board
    held: tuple[str, str]
    """A's rack and B's, each in the string's order."""
    remaining: str
    """The tiles that nobody has taken yet."""
    turns: tuple[Turn, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    stop: Stop | None = None

    @classmethod
    def start(cls, string: TileString) -> "Game":
        tiles = string.tiles
        racks = tiles[:RACK_SIZE], tiles[RACK_SIZE : 2 * RACK_SIZE]
        return cls(string, Board(), racks, tiles[2 * RACK_SIZE :])

    @property
    def last_turn(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def turn_number(self) -> int:
        """The number of the turn to be played."""
        return len(self.turns) // 2 + 1

    @property
    def next(self) -> Player | None:
        """Who is on turn; nobody once the game is over."""
        has_just_passed = self.turns and not self.turns[-1].placement
        if (
            self.stop
            or not all(self.held)
            or (has_just_passed and self.passes_in_a_row >= PASSES_TO_END)
        ):
            return None
        return Player.B if len(self.turns) % 2 else Player.A

    @property
    def resigner(self) -> Player | None:
        """Whose resignation ended the game."""
        stop = self.stop
        return (
            stop.winner.partner if stop and stop.winner and stop.ending is Ending.RESIGNED else None
        )

    @property
    def racks(self) -> dict[Player, str]:
        return {Player.A: self.held[0], Player.B: self.held[1]}

    @property
    def totals(self) -> dict[Player, int]:
        """With what the arbiter adjusted, and without the closing adjustment."""
        return {player: self._total(player, len(self.turns)) for player in Player}

    @property
    def passes_in_a_row(self) -> int:
        placing = (ago for ago, turn in enumerate(reversed(self.turns)) if turn.placement)
        return next(placing, len(self.turns))

    @cached_property
    def result(self) -> Result | None:
        if self.next:
            return None
        if self.stop and self.stop.scores:
            scores = zip(Player, self.stop.scores, strict=True)
            return Result(self.stop.ending, {one: has + self._total(one, 0) for one, has in scores})
        if self.stop:
            # Closed unfinished, with no winner named: only whole rounds count.
            counted = len(self.turns) if self.stop.winner else len(self.turns) // 2 * 2
            final = {player: self._total(player, counted) for player in Player}
            return Result(self.stop.ending, final, self.stop.winner)
        left = {player: self.string.tile_set.worth(rack) for player, rack in self.racks.items()}
        final = {player: total - left[player] for player, total in self.totals.items()}
        if all(self.held):
            return Result(Ending.PASSES, final)
        finisher = self.turns[-1].player
        final[finisher] += left[finisher.partner]
        return Result(Ending.OUT, final)

    def play(self, position: Position | str, word: str) -> "Game":
        """Put down a whole word. A new letter in lower case is a joker."""
        if isinstance(position, str):
            position = Position.parse(position)
        return self.make(Move(position, plain(word)))

    def pass_turn(self) -> "Game":
        return self.make(Move())

    def make(self, move: Move) -> "Game":
        player = self.next
        if player is None:
            raise errors.GameOver
        rack = self.racks[player]
        placement = self.board.fit(move.position, move.word) if move.position else None
        used = placement.tiles if placement else ""
        if missing := without(used, rack):
            raise errors.MissingTiles(missing, rack)
        kept = without(rack, used)
        due = self.remaining[: len(used)]
        drawn = due if move.drawn is None else move.drawn
        if without(drawn, self.remaining) or len(kept + drawn) > RACK_SIZE:
            raise errors.NotInString(drawn)
        score = Score.of(placement, self.string.tile_set) if placement else Score()
        points = score.points
        turn = Turn(
            number=self.turn_number,
            player=player,
            move=Move(
                move.position, placement.word if placement else "", None if drawn == due else drawn
            ),
            placement=placement,
            breakdown=score,
            score=points,
            total=points + (self.turns[-2].total if len(self.turns) > 1 else 0),
            kept=kept,
            drawn=drawn,
        )
        racks = self.racks | {player: kept + drawn}
        return Game(
            self.string,
            self.board.with_letters(placement.new) if placement else self.board,
            (racks[Player.A], racks[Player.B]),
            without(self.remaining, drawn),
            (*self.turns, turn),
            self.adjustments,
        )

    def resign(self, player: Player) -> "Game":
        if self.next is None:
            raise errors.GameOver
        return replace(self, stop=Stop(Ending.RESIGNED, player.partner))

    def award(self, winner: Player) -> "Game":
        """The arbiter names the winner."""
        return replace(self, stop=Stop(Ending.RULED, winner))

    def close(self) -> "Game":
        """The arbiter closes an unfinished game."""
        if self.next is None:
            raise errors.GameOver
        return replace(self, stop=Stop(Ending.RULED, None))

    def settle(self, scores: tuple[int, int]) -> "Game":
        """The arbiter takes the final scores from a sheet, without its moves."""
        a, b = (score - self._total(one, 0) for one, score in zip(Player, scores, strict=True))
        return replace(self, stop=Stop(Ending.RULED, None, (a, b)))

    def adjust(self, player: Player, points: int) -> "Game":
        """The arbiter gives points, or takes them."""
        return replace(self, adjustments=(*self.adjustments, Adjustment(player, points)))

    def rewound(self, count: int) -> "Game":
        """The game after its first `count` turns. The arbiter's adjustments stay."""
        game = replace(Game.start(self.string), adjustments=self.adjustments)
        for turn in self.turns[:count]:
            game = game.make(turn.move)
        return game

    def corrected(
        self, index: int, move: Move | None, allows: Callable[[Turn], bool] = lambda _: True
    ) -> "Game":
        """Change `turns[index]` to `move`, or take it back (None), which takes back the rest too.

        Later moves are replayed with their draws and scores worked out anew, up to the first that
        no longer fits or that `allows` refuses.
        """
        game = self.rewound(index)
        if move is None:
            return game
        game = game.make(move)
        for turn in self.turns[index + 1 :]:
            try:
                later = game.make(turn.move)
            except errors.IllegalMove:
                break
            if not allows(later.turns[-1]):
                break
            game = later
        return game

    def _total(self, player: Player, count: int) -> int:
        own = self.turns[player is Player.B : count : 2]
        ruled = (one for one in self.adjustments if one.player is player)
        return sum(turn.score for turn in own) + sum(one.points for one in ruled)
