"""Where one game of a conversation ends and the next begins."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sirag.notation.claim import Claim, Tone
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.rules import JOKER, BadPosition, Position, TileString
from sirag.rules.position import CENTRE
from sirag.rules.tiles import RACK_SIZE, without

_UNDER_WAY = 3
"""From this turn on, a first turn is sooner a new game than a correction."""
_MOST_WAITING = 8


@dataclass
class Stretch:
    """The part of a conversation that is about one game."""

    string: TileString | None = None
    utterances: list[Utterance] = field(default_factory=list)
    moves: set[str] = field(default_factory=set)
    opening: str = ""
    turns: int = 0
    """The highest turn number in it."""
    unused_string_at: int | None = None
    """The line of a later string on which nobody has moved yet."""

    @property
    def last_stray_move(self) -> Claim | None:
        claims = (one.claim for one in reversed(self.utterances) if one.claim)
        return None if self.string else next(filter(is_solid, claims), None)


def games_in(said: Sequence[Utterance]) -> list[Stretch]:
    """At least one. A string starts a game only once someone moves on it."""
    games = [Stretch()]
    waiting: list[Utterance] = []
    for at, utterance in enumerate(said):
        game, claim = games[-1], utterance.claim
        if utterance.string:
            if utterance.string != game.string:
                waiting = [*waiting[-_MOST_WAITING:], utterance]
            continue
        if claim and claim.certainty and claim.is_whole and claim.tone <= Tone.TENTATIVE:
            game = _game_of(claim, games, waiting, said[at + 1 : at + 200])
        game.utterances.append(utterance)
    last = games[-1]
    if waiting and not last.string:
        last.string = waiting.pop().string
    elif waiting and last.moves:
        last.unused_string_at = waiting[-1].line
    return games


def _game_of(
    claim: Claim, games: list[Stretch], waiting: list[Utterance], later: Sequence[Utterance]
) -> Stretch:
    game = games[-1]
    fitting = [one for one in waiting if one.string and opens(one.string, claim)]
    if not game.moves:
        if waiting and (fitting or is_solid(claim)):
            game.string = _taken(fitting or waiting, waiting)
    elif _starts_anew(game, claim, bool(fitting), bool(waiting), later):
        same = game.string if game.string and opens(game.string, claim) else None
        string = _taken(fitting or waiting, waiting) if fitting or (waiting and not same) else same
        games.append(game := Stretch(string))
    elif not game.string and waiting:
        game.string = _taken(waiting, waiting)
    if is_solid(claim) or game.string:
        game.moves.add(claim.move.upper())
        game.opening = game.opening or claim.move.upper()
    if is_solid(claim):
        game.turns = max(game.turns, claim.number or (len(game.moves) + 1) // 2)
    return game


def _taken(choice: list[Utterance], waiting: list[Utterance]) -> TileString | None:
    string = choice[-1].string
    waiting[:] = [one for one in waiting if one.string != string]
    return string


def _starts_anew(
    game: Stretch, claim: Claim, fits_new: bool, has_new: bool, later: Sequence[Utterance]
) -> bool:
    is_first = claim.number == 1 and is_solid(claim)
    if claim.number not in (None, 1):
        return False
    if fits_new and not claim.is_pass:
        return is_first or claim.move.upper() not in game.moves
    if claim.move.upper() in game.moves and not claim.is_pass:
        return False
    if has_new:
        return is_first and game.turns > 1
    numbers = [one.claim.number for one in later if one.claim and is_solid(one.claim)]
    if not is_first or game.turns < _UNDER_WAY or claim.apologises:
        return False
    return numbers[:1] == [1]


def opens(string: TileString, claim: Claim) -> bool:
    """Whether it can be the first move on this string."""
    rack = string.tiles[:RACK_SIZE]
    try:
        squares = Position.parse(claim.position).squares(len(claim.word))
    except BadPosition:
        return False
    return CENTRE in squares and len(without(claim.word.upper(), rack)) <= rack.count(JOKER)
