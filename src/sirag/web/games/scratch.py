"""What a board is told about the move being tried. Our own scores it, and asks only for words."""

import re
from typing import Any

from sirag.language import _, points
from sirag.referee.verdict import judge_message
from sirag.referee.wording import explain
from sirag.rules import FRSC, Game, IllegalMove, MissingTiles, Player, Position, Score, Square
from sirag.rules.tiles import RACK_SIZE, without
from sirag.web.games.state import State

_TILE = re.compile(r"([A-O](?:1[0-5]|[1-9]))([A-Za-z])")
_WORD = re.compile("[A-Z]{2,15}")
_MOST_WORDS = RACK_SIZE + 1


def opinion_on(state: State, words: str) -> dict[str, Any]:
    """`needs_check` sends the move to the page that judges its words, and offers to admit them."""
    if not state.stored.may_look_up:
        return {"unknown": [], "needs_check": True}
    asked = _WORD.findall(words)[:_MOST_WORDS]
    unknown = [word for word in asked if not state.vocabulary.knows(word)]
    return {"unknown": unknown, "needs_check": bool(unknown) and state.vocabulary.strict}


def try_tiles(state: State, player: Player, tiles: str) -> dict[str, Any]:
    """`tiles` lists a square and a letter for each: `H4V H5e`, with a joker in lower case."""
    letters = {Position.parse(square).square: letter for square, letter in _TILE.findall(tiles)}
    try:
        return _trial(state, player, letters)
    except IllegalMove as error:
        return {"problem": explain(error)}


def try_text(state: State, player: Player, text: str) -> dict[str, Any]:
    game = state.game
    verdict = judge_message(
        game if game.next is player else _as_if_on_turn(game), text, state.vocabulary
    )
    placement = verdict.game.turns[-1].placement if verdict.game else None
    if not placement:
        return {"problem": " ".join(finding.message for finding in verdict.findings)}
    return _trial(state, player, dict(placement.new))


def _as_if_on_turn(game: Game) -> Game:
    return game.pass_turn() if game.next else game


def _trial(state: State, player: Player, letters: dict[Square, str]) -> dict[str, Any]:
    game = state.game
    position, word = game.board.spell(letters)
    placement = game.board.fit(position, word)
    rack = game.racks[player]
    if missing := without(placement.tiles, rack):
        raise MissingTiles(missing, rack)
    score = Score.of(placement, FRSC)
    sums = [f"{scored.word.upper()} {scored.points}" for scored in score.words]
    sums += [_("bonus %(bonus)d", bonus=score.bonus)] * bool(score.bonus)
    unknown = state.vocabulary.unknown(score) if state.stored.may_look_up else []
    trial = {
        "tiles": {str(square): letter for square, letter in letters.items()},
        "move": f"{position} {word}",
        "version": str(state.version),
        "score": score.points,
        "points": points(score.points),
        "sum": f"{' + '.join(sums) if len(sums) > 1 else word.upper()} = {points(score.points)}",
        "doubt": _("Not in the word list: %(words)s", words=", ".join(unknown)) if unknown else "",
        "kept": without(rack, placement.tiles),
    }
    # Off turn the partner draws first, so the next letters aren't known yet.
    if game.next is player:
        turn = game.play(position, word).turns[-1]
        trial |= {"drawn": turn.drawn, "message": str(turn)}
    return trial
