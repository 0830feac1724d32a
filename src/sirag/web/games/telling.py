"""What a player sends their partner, in another app, after doing something here."""

from django.http import HttpRequest

from sirag.language import _
from sirag.notation import Record
from sirag.web.games import story
from sirag.web.games.actions.presence import phrases
from sirag.web.games.events import Moment, absence_from, proposal_from
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.state import State
from sirag.web.links import absolute, is_local
from sirag.web.pages.dates import day


def last_message(state: State, seat: Seat) -> str:
    """Of what they have just done, or else of their move, while it is the last one."""
    if not seat.player or state.stored.practice_level:
        return ""
    if not state.history:
        is_awaited = state.game.next is seat.player.partner and not seat.partner.on_paper
        return _("Let's play! You start.") if is_awaited else ""
    moment, turn = state.history[-1], state.game.last_turn
    if moment.event.role == seat.role and (message := _message(moment, state.record)):
        return message
    return str(turn) if turn and turn.player is seat.player else ""


def message_link(request: HttpRequest, seat: Seat) -> str:
    """The read-only one. A partner with no seat on their phone gets it only if it would open."""
    link = absolute(seat.game.seat[Role.VIEWER].get_absolute_url(), request)
    only_watches = seat.player and seat.partner.on_paper
    return "" if only_watches and (is_local(link) or not seat.game.is_viewable) else link


def _message(moment: Moment, record: Record) -> str:
    event = moment.event
    match event.kind:
        case EventKind.SAID:
            return phrases()[event.facts["phrase"]]
        case EventKind.ASKED:
            return story.describe_proposal(proposal_from(event), moment.before, record)
        case EventKind.AWAY if days := absence_from(event):
            first, last = map(day, days)
            return _("I will be away from %(first)s to %(last)s.", first=first, last=last)
        case EventKind.CONFIRMED if result := moment.after.result:
            scores = " – ".join(f"{record.name(one)} {n}" for one, n in result.final.items())
            return _("I confirm the scores: %(scores)s.", scores=scores)
    plain: dict[str, str] = {
        EventKind.AGREED: _("I agree to your request."),
        EventKind.REFUSED: _("I don't agree. Let's leave it as it was."),
        EventKind.WITHDREW: _("Let's leave it as it was."),
        EventKind.RESIGNED: _("I resign. Well played!"),
        EventKind.CALLED: _("I have called the arbiter, so our game waits."),
        EventKind.UNCALLED: _("I no longer need the arbiter. Let's play on!"),
        EventKind.BACK: _("I am not away any more. Let's play on!"),
    }
    return plain.get(event.kind, "")
