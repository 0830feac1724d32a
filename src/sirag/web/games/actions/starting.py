"""Starting a game."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction

from sirag.notation import Record
from sirag.rules import Player
from sirag.rules.ruling import ENDING_KINDS, RulingKind, in_force
from sirag.web.games.ledger import derive, locked, save_derived, write
from sirag.web.games.models import EventKind, Role, Seat, StoredGame
from sirag.web.games.state import State, move_facts
from sirag.web.links import new_token

# A record's moves already show the other rulings.
_BEYOND_THE_MOVES = (RulingKind.ADJUST, RulingKind.ADMIT, *ENDING_KINDS)


def start_game(stored: StoredGame, seats: Sequence[Seat]) -> StoredGame:
    """Save a new game with the players' seats, and the arbiter's if it has one."""
    return start_games([(stored, seats)])[0]


def start_games(games: Sequence[tuple[StoredGame, Sequence[Seat]]]) -> list[StoredGame]:
    for stored, seats in games:
        stored.seat = {seat.role: seat for seat in (*seats, Seat(role=Role.VIEWER))}
        for seat in stored.seat.values():
            seat.game = stored
            seat.mail_key = seat.mail_key or (new_token() if seat.email else "")
        derive(State.of(stored, events=()))
    with transaction.atomic():
        saved = StoredGame.objects.bulk_create(stored for stored, _seats in games)
        Seat.objects.bulk_create(seat for stored in saved for seat in stored.seat.values())
    return saved


@transaction.atomic
def carry_on(record: Record, seats: Sequence[Seat], word_list: str) -> StoredGame:
    """Start a game online from one that was played elsewhere."""
    stored = start_game(StoredGame(string=record.game.string.tiles, word_list=word_list), seats)
    with locked(stored.id) as state:
        enter(state, record)
    return stored


def enter(state: State, record: Record) -> None:
    """Add what a record holds beyond the game's present turns, as reported."""
    game = record.game
    if words := [word for word in record.admitted if word not in state.admitted]:
        write(state, EventKind.ASKED, Player.A, True, index=None, move=None, words=words)
        write(state, EventKind.AGREED, Player.B, True, turns=len(state.game.turns))
    for turn in game.turns[len(state.game.turns) :]:
        write(state, EventKind.MOVED, turn.player, True, **move_facts(turn.move))
    if state.game.next and game.resigner:
        write(state, EventKind.RESIGNED, game.resigner, True)
    known = list(state.rulings)
    for ruling, holds in zip(record.rulings, in_force(record.rulings), strict=True):
        if holds and ruling not in known and ruling.kind in _BEYOND_THE_MOVES:
            write(state, EventKind.RULED, Role.ARBITER, True, **asdict(ruling))
    save_derived(state)
