"""A game in GCG, the format that other Scrabble programs read."""

import re
from collections.abc import Iterator

from sirag.notation.record import Record
from sirag.rules import Ending, Game, Placement, Player
from sirag.rules.position import ROWS
from sirag.rules.tiles import plain
from sirag.text import tidy


def write_gcg(record: Record) -> str:
    game = record.game
    names = {player: tidy(record.name(player)) or player.value for player in Player}
    nicks = {player: re.sub(r"\W+", "_", plain(name)).strip("_") for player, name in names.items()}
    if len(set(nicks.values()) - {""}) < len(Player):
        nicks = {player: f"{nick}_{player}".lstrip("_") for player, nick in nicks.items()}
    if len(set(names.values())) < len(Player):
        names = {player: f"{name} ({player})" for player, name in names.items()}
    lines = ["#character-encoding UTF-8"]
    for number, player in enumerate(Player, start=1):
        lines.append(f"#player{number} {nicks[player]} {names[player]}")
    lines.append(f"#description Sirag, FRSc tiles, string {game.string}")
    totals = dict.fromkeys(Player, 0)
    for player, what, points in _events(game):
        totals[player] += points
        lines.append(f">{nicks[player]}: {what} {points:+} {totals[player]}")
    notes = [
        f"Adjusted by the arbiter: {nicks[one]} {points:+}" for one, points in game.adjustments
    ]
    if game.stop:
        ending, winner, _scores = game.stop
        notes.append(f"Ended early ({ending})" + (f", won by {nicks[winner]}" if winner else ""))
    if notes and game.turns:
        lines.append(f"#note {'. '.join(notes)}")
    elif notes:
        # A note belongs to the move above it.
        lines[3] += f". {'. '.join(notes)}"
    return "\n".join(lines) + "\n"


def _events(game: Game) -> Iterator[tuple[Player, str, int]]:
    """GCG has no ruling, so its two other ways to change a score stand in for an adjustment.

    MAGPIE takes a challenge bonus only right after its player's word, and a time penalty only at
    the very end, once for each player.
    """
    racks = game.rewound(0).racks
    last_words = {turn.player: turn for turn in game.turns if turn.placement}
    adjustments = _net_adjustments(game, can_gain=set(last_words))
    for turn in game.turns:
        player = turn.player
        played = _placement(turn.placement) if turn.placement else "-"
        yield player, f"{_sorted(racks[player])} {played}", turn.score
        racks[player] = turn.kept + turn.drawn
        if turn is last_words.get(player) and adjustments[player] > 0:
            yield player, f"{_sorted(racks[player])} (challenge)", adjustments[player]
    worth = game.string.tile_set.worth
    if game.result and game.result.ending is Ending.OUT:
        # GCG gives the finisher twice the partner's tiles, which makes the same spread.
        finisher = game.turns[-1].player
        left = _sorted(racks[finisher.partner])
        yield finisher, f" ({left})", 2 * worth(left)
    elif game.result and game.result.ending is Ending.PASSES:
        for player, rack in racks.items():
            yield player, f"{_sorted(rack)} ({_sorted(rack)})", -worth(rack)
    for player, points in adjustments.items():
        if points < 0:
            yield player, f"{_sorted(racks[player])} (time)", points


def _net_adjustments(game: Game, can_gain: set[Player]) -> dict[Player, int]:
    """The gain of someone who has placed no word is the partner's loss: the spread is the same."""
    net = {one: sum(points for whose, points in game.adjustments if whose is one) for one in Player}
    gains = {one: max(net[one], 0) if one not in can_gain else 0 for one in Player}
    return {one: net[one] - gains[one] - gains[one.partner] for one in Player}


def _placement(placement: Placement) -> str:
    """GCG numbers the rows and letters the columns, so our H4 is its 8D."""
    position = placement.position
    row, column = position.square.row + 1, ROWS[position.square.column]
    word = "".join(placement.new.get(one, ".") for one in position.squares(len(placement.word)))
    return f"{row}{column} {word}" if position.across else f"{column}{row} {word}"


def _sorted(tiles: str) -> str:
    return "".join(sorted(tiles))
