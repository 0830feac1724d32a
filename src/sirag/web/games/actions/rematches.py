"""A rematch: a friendly game between the same two players, with the colours swapped."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

from django.db.models import QuerySet

from sirag.language import _
from sirag.rules import Player, TileString
from sirag.web.games.actions.common import append, require
from sirag.web.games.actions.starting import start_game
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Role, Seat, Status, StoredGame
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.links import new_token
from sirag.web.wordlists import store


def rematch_id(game_id: str) -> str:
    """It follows from the game's own, so no game can have two."""
    return sha256(f"rematch {game_id}".encode()).hexdigest()[: len(game_id)]


def next_seats(seats: Iterable[Seat]) -> list[Seat]:
    """The same players' seats in the rematches that these games have."""
    wanted = {(rematch_id(seat.game_id), seat.player.partner) for seat in seats if seat.player}
    found = Seat.objects.filter(game__in=[game for game, _role in wanted]).select_related("game")
    return [seat for seat in found if (seat.game_id, seat.role) in wanted]


def invitations(tokens: list[str]) -> dict[str, str]:
    """For a phone with these seats: its seats in rematches where it has yet to make a move.

    Each token is given with that of the seat that it follows from.
    """
    finished = Seat.objects.filter(token__in=tokens).exclude(game__status=Status.PLAYING)
    origins = {(rematch_id(seat.game_id), seat.role): seat.token for seat in finished}
    return {
        seat.token: origins[seat.game_id, Player(seat.role).partner]
        for seat in next_seats(finished)
        if seat.game.status == Status.PLAYING and seat.game.summary.moves <= (seat.role == Role.B)
    }


def join(asker: Seat) -> Seat:
    """The asker's seat in it. Whoever asks second, or again, joins the same game."""
    with locked(asker.game_id) as state:
        seat = state.stored.seat[asker.role]
        if joined := next_seats([seat]):
            return joined[0]
        require_possible(state, seat)
        own, partners = _swapped(seat), _swapped(seat.partner)
        own.on_paper = own.by_link = False
        # A contest's own list is for its games alone.
        word_list = store.usual() if state.stored.panel_id else state.stored.word_list
        string = TileString.for_friends().tiles
        stored = StoredGame(rematch_id(seat.game_id), string, word_list=word_list)
        start_game(stored, sorted((own, partners), key=lambda one: one.role))
        append(state, EventKind.REMATCHED, seat.role)
        return own


def require_possible(state: State, seat: Seat) -> None:
    if state.game.next:
        raise Refused(_("The game is not over yet."))
    require(state, Deed.KEEP_IN_TOUCH)
    if seat.partner.is_gone:
        raise Refused(_("This player's data have been erased."))


def _swapped(seat: Seat) -> Seat:
    after = Seat(role=Player(seat.role).partner, name=seat.name, is_unclaimed=seat.is_unclaimed)
    after.on_paper, after.by_link = seat.on_paper, seat.by_link
    after.invitation = new_token() if seat.is_unclaimed else None
    # Contacts that were given for a contest are not used outside it.
    if not seat.game.panel_id:
        after.phone, after.recipient_id = seat.phone, seat.recipient_id
    return after


def _later_seats(seats: Iterable[Seat]) -> Iterator[Seat]:
    while seats := next_seats(seats):
        yield from seats


def later_games(seats: Iterable[Seat]) -> QuerySet[StoredGame]:
    """The rematches of these seats' games, and the rematches of those."""
    return StoredGame.objects.filter(pk__in={seat.game_id for seat in _later_seats(seats)})


def rename(seats: Iterable[Seat], name: str) -> None:
    Seat.objects.filter(pk__in=[seat.pk for seat in _later_seats(seats)]).update(name=name)


def replace_links(seats: Iterable[Seat]) -> None:
    """Whoever had these seats' links could reach their rematches, and leave contacts there."""
    for seat in _later_seats(seats):
        Seat.objects.filter(pk=seat.pk).update(token=new_token(), phone="")
        Seat.objects.filter(game=seat.game_id, role=Role.VIEWER).update(token=new_token())
        if seat.recipient:
            seat.recipient.delete()
