"""Starting a game."""

from collections.abc import Sequence
from dataclasses import asdict

from sirag.notation import Record
from sirag.rules import Player
from sirag.rules.ruling import ENDING_KINDS, RulingKind, in_force
from sirag.web.channels.addresses import new_recipient
from sirag.web.channels.models import Consent
from sirag.web.games.actions.common import append
from sirag.web.games.events import move_facts
from sirag.web.games.ledger import save_new
from sirag.web.games.models import EventKind, Role, Seat, StoredGame, new_id
from sirag.web.games.state import State
from sirag.web.links import new_token

# A record's moves already show the other rulings.
_BEYOND_THE_MOVES = (RulingKind.ADJUST, RulingKind.ADMIT, *ENDING_KINDS)


def new_game(stored: StoredGame, seats: Sequence[Seat]) -> State:
    """Not saved yet. `seats` are the players', and the arbiter's if it has one."""
    stored.seat = {seat.role: seat for seat in (*seats, Seat(role=Role.VIEWER))}
    for seat in stored.seat.values():
        seat.game = stored
    return State.of(stored, events=())


def arbiters_seat(name: str, email: str = "") -> Seat:
    """For a game outside a contest."""
    recipient = new_recipient(email, Consent.GIVEN) if email else None
    return Seat(role=Role.ARBITER, name=name, recipient=recipient)


def start_game(stored: StoredGame, seats: Sequence[Seat]) -> StoredGame:
    save_new([new_game(stored, seats)])
    return stored


def start_with_guest(stored: StoredGame, own: Seat, guest_name: str, on_paper: bool) -> None:
    """Only `own` is given out. A guest on paper can still be invited later."""
    guest = Seat(role=Player(own.role).partner, name=guest_name, on_paper=on_paper)
    guest.is_unclaimed, guest.invitation = True, new_token()
    start_game(stored, sorted((own, guest), key=lambda seat: seat.role))


def carry_on(record: Record, seats: Sequence[Seat], word_list: str, key: str = "") -> StoredGame:
    """Start a game online from one that was played elsewhere. `key` is to be its id."""
    stored = StoredGame(key or new_id(), record.game.string.tiles, word_list=word_list)
    state = new_game(stored, seats)
    enter(state, record)
    save_new([state])
    return state.stored


def enter(state: State, record: Record) -> None:
    """Add what a record holds beyond the game's present turns, as reported."""
    game = record.game
    if words := [word for word in record.admitted if word not in state.admitted]:
        append(state, EventKind.ASKED, Player.A, True, index=None, move=None, words=words)
        append(state, EventKind.AGREED, Player.B, True, turns=len(state.game.turns))
    for turn in game.turns[len(state.game.turns) :]:
        append(state, EventKind.MOVED, turn.player, True, **move_facts(turn.move))
    if state.game.next and game.resigner:
        append(state, EventKind.RESIGNED, game.resigner, True)
    known = list(state.rulings)
    for ruling, holds in zip(record.rulings, in_force(record.rulings), strict=True):
        if holds and ruling not in known and ruling.kind in _BEYOND_THE_MOVES:
            append(state, EventKind.RULED, Role.ARBITER, True, **asdict(ruling))
