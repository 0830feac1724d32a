"""Games on paper in which someone took the wrong tiles, and both played on with them."""

from sirag.rules import Game, IllegalMove, Turn
from sirag.rules.tiles import RACK_SIZE, without


def as_written(before: Game, turn: Turn, letters: str) -> Game | None:
    """The game if the player really holds `letters` after `turn`; None if they can't."""
    if without(turn.kept, letters):
        return None
    taken = without(letters, turn.kept)
    if without(taken, before.remaining):
        return None
    in_order = ""
    for tile in before.remaining:
        if tile in without(taken, in_order):
            in_order += tile
    try:
        return before.make(turn.move._replace(drawn=in_order))
    except IllegalMove:
        return None


def draws_that_follow(before: Game, turn: Turn) -> list[str]:
    """Draws that are no new slip after an earlier one: past a skipped tile, or back up to seven."""
    if all(earlier.move.drawn is None for earlier in before.turns):
        return []
    room = RACK_SIZE - len(turn.kept)
    placed = len(turn.placement.new) if turn.placement else 0
    sources = before.remaining, _beyond_skipped(before)
    return [source[:count] for source in sources for count in (placed, room)]


def _beyond_skipped(game: Game) -> str:
    ahead, skipped = game.string.tiles[2 * RACK_SIZE :], ""
    for tile in "".join(turn.drawn for turn in game.turns):
        if tile in skipped and not ahead.startswith(tile):
            skipped = without(skipped, tile)
        else:
            passed, _, ahead = ahead.partition(tile)
            skipped += passed
    return ahead
