"""What the coach on a phone asks of a server, and an arbiter's review."""

from functools import reduce
from typing import Literal

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from pydantic import Field

from sirag.language import _
from sirag.rules import BadString, Game, IllegalMove, Player, TileString
from sirag.web.coach import live, searches
from sirag.web.games.commands import Json, SentMove
from sirag.web.games.models import Role, Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.access import EVERYONE, find_seat, is_at_the_desk, seat_page
from sirag.web.games.views.json_door import answer, json_post
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.pages.board import game_json
from sirag.web.pages.responses import READ
from sirag.web.pages.word_graphs import words_json
from sirag.web.wordlists import store

# A hundred tiles, laid one at a time with five passes before each.
_MOST_TURNS = 600


class SentGame(Json):
    string: str = Field(max_length=100)
    moves: list[SentMove] = Field(max_length=_MOST_TURNS)
    adjustments: dict[Player, int] = {}

    def replayed(self) -> Game:
        try:
            start = Game.start(TileString.parse(self.string))
            return reduce(Game.make, (one.move for one in self.moves), start)
        except (BadString, IllegalMove):
            raise BadRequest from None


class HelpWanted(Json):
    help: Literal["move", "review"]
    game: SentGame


class SearchWanted(Json):
    game: SentGame
    turn: int = Field(ge=0)
    seat: str = Field("", pattern=r"^[A-Za-z0-9]{0,22}$")
    """Its game's list is searched. A game that only the phone has gets the usual one."""
    is_first: bool = True
    """The later questions only ask how far the search has come."""


@json_post(HelpWanted)
def may_help(request: HttpRequest, sent: HelpWanted) -> HttpResponse:
    # The answers could be used to guess the racks of a prepared round.
    count_visitor(Limit.COACHING, request)
    would_help = live.move_would_help if sent.help == "move" else live.review_would_help
    return answer(isLive=would_help(sent.game.replayed()))


@json_post(SearchWanted)
def search(request: HttpRequest, sent: SearchWanted) -> HttpResponse:
    game, seat = sent.game.replayed(), find_seat(sent.seat)
    if sent.turn >= len(game.turns):
        raise BadRequest
    count_visitor(Limit.COACHING, request)
    is_trusted = bool(seat and _is_signed_in_at(request, seat))
    if not is_trusted:
        live.refuse_review_of(game)
    wanted = searches.Wanted(game, sent.turn, seat.game if seat else None)
    job = wanted.job()
    if sent.is_first and (not job or job.has_failed):
        count_visitor(Limit.SEARCHES, request)
        job = wanted.ask()
    if not job or job.has_failed:
        raise Refused(_("Something went wrong on our side. Try again in a minute."))
    if not job.result:
        return answer(percent=job.percent)
    found = wanted.found_by(job, sent.game.adjustments)
    if not is_trusted:
        live.refuse_review_of(found.end)
    return answer(found=found.as_json())


def _is_signed_in_at(request: HttpRequest, seat: Seat) -> bool:
    """A contest's arbiters may look at a game whose string other pairs still play."""
    panel = seat.game.panel
    if not (panel and is_at_the_desk(seat) and request.user.is_authenticated):
        return False
    return panel.arbiters.filter(pk=request.user.pk).exists()


@seat_page(EVERYONE, READ)
def review(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Everyone else has it in the app."""
    if seat.role != Role.ARBITER:
        return redirect(seat)
    state = State.of(seat.game)
    if state.game.next or not state.game.turns:
        raise Refused(_("A game is reviewed once it is over."))
    if not is_at_the_desk(seat):
        live.refuse_review_of(state.game)
    given = {
        "game": game_json(state.game),
        "names": {player: seat.game.seat[player].name for player in Player},
        "words": words_json(store.word_list(seat.game.word_list)),
        "seat": seat.token,
    }
    return render(request, "coach/review.html", {"given": given, "here": seat.get_absolute_url()})
