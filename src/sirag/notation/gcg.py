"""A game in GCG, the format that other Scrabble programs read."""

import re
from collections.abc import Iterator

from sirag.notation.record import Record
from sirag.rules import Ending, Game, Placement, Player
from sirag.rules.position import ROWS
from sirag.rules.tiles import plain
from sirag.text import tidy


def write_gcg(record: Record) -> str:
    nicks = {
        player: re.sub(r"\W+", "_", plain(record.name(player))).strip("_") for player in Player
    }
    if len(set(nicks.values()) - {""}) < len(Player):
        nicks = {player: f"{nick}_{player}".lstrip("_") for player, nick in nicks.items()}
    lines = ["#character-encoding UTF-8"]
    for number, player in enumerate(Player, start=1):
        lines.append(f"#player{number} {nicks[player]} {tidy(record.name(player))}")
    lines.append(f"#description Sirag, FRSc tiles, string {record.game.string}")
    totals = dict.fromkeys(Player, 0)
    for player, what, points in _events(record.game):
        totals[player] += points
        lines.append(f">{nicks[player]}: {what} {points:+} {totals[player]}")
    if record.game.stop:
        ending, winner, _scores = record.game.stop
        lines.append(
            f"#note Ended early ({ending})" + (f", won by {nicks[winner]}" if winner else "")
        )
    return "\n".join(lines) + "\n"


def _events(game: Game) -> Iterator[tuple[Player, str, int]]:
    racks = game.rewound(0).racks
    for turn in game.turns:
        played = _placement(turn.placement) if turn.placement else "-"
        yield turn.player, f"{_sorted(racks[turn.player])} {played}", turn.score
        racks[turn.player] = turn.kept + turn.drawn
    # GCG has no ruling, so its two other ways to change a score stand in for one.
    for player, points in game.adjustments:
        yield player, f"{_sorted(racks[player])} ({'challenge' if points > 0 else 'time'})", points
    worth = game.string.tile_set.worth
    if game.result and game.result.ending is Ending.OUT:
        # GCG gives the finisher twice the partner's tiles, which makes the same spread.
        finisher = game.turns[-1].player
        left = _sorted(racks[finisher.partner])
        yield finisher, f" ({left})", 2 * worth(left)
    elif game.result and game.result.ending is Ending.PASSES:
        for player, rack in racks.items():
            yield player, f"{_sorted(rack)} ({_sorted(rack)})", -worth(rack)


def _placement(placement: Placement) -> str:
    """GCG numbers the rows and letters the columns, so our H4 is its 8D."""
    position = placement.position
    row, column = position.square.row + 1, ROWS[position.square.column]
    word = "".join(placement.new.get(one, ".") for one in position.squares(len(placement.word)))
    return f"{row}{column} {word}" if position.across else f"{column}{row} {word}"


def _sorted(tiles: str) -> str:
    return "".join(sorted(tiles))
