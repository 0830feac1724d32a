"""From a claim to the move that was meant: which tiles are jokers, and what agrees."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim, Letters
from sirag.referee.as_played import draws_that_follow
from sirag.rules import JOKER, Game, GameOver, IllegalMove, MissingTiles, Move, Position, Turn
from sirag.rules.tiles import same_tiles, tile_of, without

UNPLAYABLE = 3
"""As many slips as a move that can't be played counts for."""
WITNESSES = 8
"""So many later claims are asked which reading of a move they go on from."""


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
    if JOKER in claim.word and (found := _marked_after(game, claim, position)):
        return found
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


def misfit(game: Game, claims: Sequence[Claim]) -> int:
    """How badly the claims go on from this game; 0 if they are all right.

    A faint claim may be chatter: it is played if it fits, and costs nothing if not.
    """
    total = 0
    for claim in claims:
        reading = best_reading(game, claim)
        if claim.certainty:
            total += reading.slips if reading else UNPLAYABLE
        if reading and (claim.certainty or not (reading.slips or claim.is_pass)):
            game = reading.game
    return total


def misfit_after(game: Game, claim: Claim | None, later: Sequence[Claim]) -> int:
    """How badly `later` go on once the claim is played; or once nothing is, for None."""
    if claim is None:
        return misfit(game, later)
    reading = best_reading(game, claim)
    return misfit(reading.game, later) if reading else UNPLAYABLE * len(later)


def _marked_after(game: Game, claim: Claim, position: Position | None) -> list[Reading]:
    """`VAR*EZ`. The mark could also stand for a letter, so the score or letters must agree."""
    marks = [at for at, letter in enumerate(claim.word) if letter == JOKER]
    marked = frozenset(at - count for count, at in enumerate(marks, start=1))
    bare = claim._replace(word=claim.word.replace(JOKER, ""), marked=marked)
    with suppress(IllegalMove):
        return [one for one in readings(game, bare, position) if one.is_borne_out]
    return []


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
    right_scores = (turn.score, *_sums(after)) if claim.is_sum else (turn.score,)
    score_agrees = None if claim.score is None else claim.score in right_scores
    letters_agree = _letters_agree(claim.letters, turn, turn.drawn)
    if letters_agree is False:
        for drawn in draws_that_follow(game, turn):
            if _letters_agree(claim.letters, turn, drawn):
                return Reading(game.make(move._replace(drawn=drawn)), score_agrees, True)
    return Reading(after, score_agrees, letters_agree)


def _sums(game: Game) -> tuple[int, int]:
    """What else a player adds the last move to: the total, or the closing adjustment."""
    turn = game.turns[-1]
    closing = game.result.final[turn.player] - game.totals[turn.player] if game.result else 0
    return turn.total, turn.score + closing


def _letters_agree(letters: Letters, turn: Turn, drawn: str) -> bool | None:
    written, certainty, has_plus, _only_drawn = letters.in_full(turn.kept)
    rack = turn.kept + drawn
    if any(same_tiles(tiles, rack) for tiles in written):
        return True
    if certainty is Certainty.LIKELY:
        # A word after a move is taken for its letters only if it has most of them.
        shared = len(rack) - len(without(rack, written[0]))
        is_close = 2 * shared >= len(rack) and 3 * shared >= 2 * len(written[0])
        return False if is_close else None
    if certainty is Certainty.FAINT:
        return None
    # `GATA` and `AM TERMINAT` are in capitals too, but much of them was never on the rack.
    foreign = without(written[0], rack + (turn.placement.tiles if turn.placement else ""))
    is_talk = not has_plus and len(written[0]) != len(rack) and 3 * len(foreign) > len(written[0])
    return None if is_talk else False
