"""From a claim to the move that was meant: which tiles are jokers, and what agrees."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim
from sirag.referee.as_played import draws_that_follow
from sirag.rules import JOKER, Game, GameOver, IllegalMove, MissingTiles, Move, Position, Turn
from sirag.rules.tiles import same_tiles, tile_of, without


class Reading(NamedTuple):
    """The game after the claim. What the claim leaves out neither agrees nor disagrees: None."""

    game: Game
    score_agrees: bool | None
    letters_agree: bool | None

    @property
    def turn(self) -> Turn:
        return self.game.turns[-1]

    @property
    def slips(self) -> int:
        return (self.score_agrees is False) + (self.letters_agree is False)

    @property
    def is_borne_out(self) -> bool:
        """Something was claimed besides the move, and all of it is right."""
        return not self.slips and bool(self.score_agrees or self.letters_agree)


def readings(game: Game, claim: Claim, position: Position | None = None) -> list[Reading]:
    """The best readings of a whole claim: one, or several if it is ambiguous."""
    if game.next is None:
        raise GameOver
    if claim.is_pass:
        return [_reading(game, claim, Move())]
    position = position or Position.parse(claim.position)
    word = claim.word.upper()
    placed = game.board.fit(position, word).new
    new = {at for at, square in enumerate(position.squares(len(word))) if square in placed}
    small = {at for at in new if claim.word[at].islower()}
    # A keyboard explains `venit` and `Venit`; only a joker explains `VArEZ`.
    cased = small if any(map(str.isupper, claim.word[1:])) else set()
    ranked = []
    for jokers in _joker_places(word, new, game.racks[game.next]):
        spelt = "".join(one.lower() if at in jokers else one for at, one in enumerate(word))
        reading = _reading(game, claim, Move(position, spelt))
        rank = (
            claim.marked & new <= jokers,
            -len(without(claim.named_jokers, "".join(word[at] for at in jokers))),
            -reading.slips,
            cased <= jokers,
            reading.letters_agree is True,
            -len(jokers),
            small == jokers,
        )
        ranked.append((rank, reading))
    best = max(rank for rank, _ in ranked)
    return [reading for rank, reading in ranked if rank == best]


def best_reading(game: Game, claim: Claim, position: Position | None = None) -> Reading | None:
    try:
        return readings(game, claim, position)[0] if claim.is_whole else None
    except IllegalMove:
        return None


def _joker_places(word: str, new: set[int], rack: str) -> Iterator[set[int]]:
    missing = without("".join(word[at] for at in sorted(new)), rack)
    if len(missing) > rack.count(JOKER):
        raise MissingTiles(missing, rack)
    for count in range(len(missing), rack.count(JOKER) + 1):
        for jokers in map(set, combinations(sorted(new), count)):
            tiles = "".join(tile_of(word[at].lower() if at in jokers else word[at]) for at in new)
            if not without(tiles, rack):
                yield jokers


def _reading(game: Game, claim: Claim, move: Move) -> Reading:
    after = game.make(move)
    turn = after.turns[-1]
    score_agrees = None if claim.score is None else claim.score == turn.score
    letters_agree = _letters_agree(claim, turn.kept + turn.drawn)
    if letters_agree is False:
        for drawn in draws_that_follow(game, turn):
            if _letters_agree(claim, turn.kept + drawn):
                return Reading(game.make(move._replace(drawn=drawn)), score_agrees, True)
    return Reading(after, score_agrees, letters_agree)


def _letters_agree(claim: Claim, rack: str) -> bool | None:
    written, certainty = claim.letters
    if any(same_tiles(letters, rack) for letters in written):
        return True
    if certainty is Certainty.LIKELY:
        # A word after a move is taken for its letters only if it has most of them.
        shared = len(rack) - len(without(rack, written[0]))
        return False if 2 * shared >= max(len(rack), len(written[0])) else None
    return False if certainty is Certainty.SURE else None
