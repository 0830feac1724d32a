"""Starting a game."""

from collections.abc import Sequence

from django.db import transaction

from sirag.web.games.ledger import derive
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.state import State
from sirag.web.links import new_token


def start_game(stored: StoredGame, seats: Sequence[Seat]) -> StoredGame:
    """Save a new game with the players' seats, and the arbiter's if it has one."""
    return start_games([(stored, seats)])[0]


def start_games(games: Sequence[tuple[StoredGame, Sequence[Seat]]]) -> list[StoredGame]:
    for stored, seats in games:
        derive(State.of(stored, events=()))
        stored.seat = {seat.role: seat for seat in (*seats, Seat(role=Role.VIEWER))}
        for seat in stored.seat.values():
            seat.game = stored
            seat.mail_key = new_token() if seat.email else ""
    with transaction.atomic():
        saved = StoredGame.objects.bulk_create(stored for stored, _seats in games)
        Seat.objects.bulk_create(seat for stored in saved for seat in stored.seat.values())
    return saved
