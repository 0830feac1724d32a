"""The app's calls on one game: its snapshot, and the one door for commands."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.games import commands, cookies, push_switch, snapshots
from sirag.web.games.actions import rematches
from sirag.web.games.ledger import current
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Gone, Refused, UnknownWords
from sirag.web.games.state import State
from sirag.web.games.views.access import seat_in_the_app
from sirag.web.games.views.json_door import answer, json_post, json_seat
from sirag.web.limits.rates import Limit, count, count_visitor


@require_safe
def snapshot(request: HttpRequest, token: str) -> HttpResponse:
    """An open game asks every few seconds, and learns cheaply that nothing has changed."""
    seat = seat_in_the_app(token)
    if not seat:
        raise Http404
    if request.GET.get("stamp") == snapshots.stamp(seat.game):
        return HttpResponse(status=204)
    return answer(snapshot=snapshots.snapshot(request, State.of(seat.game), seat))


def given(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The seat is this phone's from now on."""
    shown = snapshots.snapshot(request, State.of(seat.game), seat)
    response = answer(kind="game", snapshot=shown)
    cookies.remember(request, response, seat)
    push_switch.carry_over(request, seat)
    return response


@json_post(commands.AnyCommand)
@json_seat
def command(request: HttpRequest, seat: Seat, sent: commands.Command) -> HttpResponse:
    """A refusal comes with the game, in which a phone sees whether an earlier try has arrived."""
    try:
        if seat.game.practice_level:
            raise Refused(_("A practice game is played only here."))
        _count(request, sent)
        if isinstance(sent, commands.Rematch):
            return given(request, rematches.join(seat))
        return answer(snapshot=snapshots.snapshot(request, sent.do(seat), seat))
    except Gone:
        raise
    except Refused as refused:
        words = refused.words if isinstance(refused, UnknownWords) else []
        shown = snapshots.snapshot(request, current(seat.game_id), seat)
        return answer(409, detail=str(refused), words=words, snapshot=shown)


def _count(request: HttpRequest, sent: commands.Command) -> None:
    match sent:
        case commands.Rematch():
            count_visitor(Limit.NEW_GAMES, request)
        case commands.AddArbiter(email=email) if email:
            count_visitor(Limit.MAILS, request)
            count(Limit.MAILS_TO_ONE, email.lower())
