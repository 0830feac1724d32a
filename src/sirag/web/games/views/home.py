"""The app's calls for its home page: the phone's games, and a new one."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from pydantic import Field

from sirag.language import _
from sirag.referee.wording import explain
from sirag.rules import BadString, Player, TileString
from sirag.web.games import cookies, push_switch, snapshots
from sirag.web.games.actions import rematches, seating, starting
from sirag.web.games.commands import Day, Json, Line, checked_name
from sirag.web.games.days import date_of
from sirag.web.games.held_seats import held_seats
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.games.views.access import is_at_the_desk, is_open
from sirag.web.games.views.json_door import answer, json_post
from sirag.web.games.views.playing import given
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.links import TokenConverter
from sirag.web.wordlists import store

Token = Annotated[str, Field(pattern=f"^{TokenConverter.regex}$")]


class Holdings(Json):
    held: dict[Token, str] = Field(max_length=cookies.MOST_GAMES)
    """Each with the stamp of the snapshot that the phone has."""
    forgotten: list[Token] = Field([], max_length=cookies.MOST_GAMES)


class NewGame(Json):
    names: dict[Player, Line] = Field(min_length=len(Player))
    me: Player
    string: str = Field("", max_length=1000)
    partner_on_paper: bool = False
    last_day: Day | None = None


@json_post(Holdings)
def games(request: HttpRequest, sent: Holdings) -> HttpResponse:
    """The snapshots that the phone lacks, and which of its games are gone."""
    tokens = _tokens(request, sent)
    seats = held_seats(tokens)
    snapshots.load_games(seats)
    seats = _worth_listing(seats)
    changed = [seat for seat in seats if sent.held.get(seat.token) != snapshots.stamp(seat.game)]
    shown = snapshots.of_seats(request, changed)
    set_up = _set_up_here(request, seats, sent.forgotten)
    for viewer, snapshot in zip(set_up, snapshots.of_seats(request, list(set_up)), strict=True):
        snapshot["addresses"]["page"] = cookies.links_page(request, set_up[viewer][0])
        shown.append(snapshot)
    alive = {seat.token for seat in (*seats, *set_up)}
    response = answer(snapshots=shown, gone=[token for token in sent.held if token not in alive])
    cookies.keep(response, [token for token in tokens if token in alive])
    _forget(request, response, sent.forgotten)
    return response


def _tokens(request: HttpRequest, sent: Holdings) -> list[str]:
    """The cookie brings back what Safari has cleared, and a finished game brings its rematch."""
    tokens = list(dict.fromkeys([*cookies.tokens(request), *sent.held]))
    rematch_origins = rematches.invitations(tokens)
    # The game before an unplayed rematch would bring it back.
    forgotten = {*sent.forgotten, *map(rematch_origins.get, sent.forgotten)}
    tokens += [token for token, origin in rematch_origins.items() if origin not in forgotten]
    return [token for token in tokens if token not in forgotten]


def _worth_listing(seats: list[Seat]) -> list[Seat]:
    """A game that is played on this phone is not also watched on it."""
    played = {seat.game_id for seat in seats if seat.player}
    listed = [seat for seat in seats if seat.role != Role.VIEWER or seat.game_id not in played]
    return [seat for seat in listed if is_open(seat) and not is_at_the_desk(seat)]


def _set_up_here(
    request: HttpRequest, held: list[Seat], forgotten: list[str]
) -> dict[Seat, list[str]]:
    """The games whose links this phone handed out and took none of: each viewer, with the links."""
    by_first = {tokens[0]: tokens for tokens in cookies.started(request)}
    links = {
        game_id: by_first[token]
        for game_id, token in Seat.objects.filter(token__in=by_first).values_list("game", "token")
    }
    played = {seat.game_id for seat in held if seat.role != Role.VIEWER}
    viewers = Seat.objects.filter(game__in=set(links) - played, role=Role.VIEWER)
    return {viewer: links[viewer.game_id] for viewer in viewers.exclude(token__in=forgotten)}


def _forget(request: HttpRequest, response: HttpResponse, forgotten: list[str]) -> None:
    if not forgotten:
        return
    for token in forgotten:
        push_switch.forget(request, token)
    of_their_games = Seat.objects.filter(game__seats__token__in=forgotten)
    unwanted = set(of_their_games.values_list("token", flat=True))
    cookies.keep_started(
        response, [one for one in cookies.started(request) if one[0] not in unwanted]
    )


@json_post(NewGame)
def start(request: HttpRequest, sent: NewGame) -> HttpResponse:
    own = Seat(role=sent.me, name=checked_name(sent.names[sent.me]))
    guest = sent.names[sent.me.partner]
    if guest or sent.partner_on_paper:
        seating.require_unlike(checked_name(guest), own.name)
    last_day = None if sent.last_day is None else date_of(sent.last_day)
    if last_day and last_day < timezone.localdate():
        raise Refused(_("That day has passed."))
    stored = StoredGame(string=_string(sent.string), last_day=last_day, word_list=store.usual())
    count_visitor(Limit.NEW_GAMES, request)
    starting.start_with_guest(stored, own, guest, sent.partner_on_paper)
    return given(request, own)


def _string(typed: str) -> str:
    try:
        return (TileString.parse(typed) if typed.strip() else TileString.for_friends()).tiles
    except BadString as error:
        raise Refused(explain(error)) from None
