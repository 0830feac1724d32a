"""What a player sends their partner, in another app, after doing something here."""

from sirag.language import _
from sirag.notation import Record
from sirag.web.games import story
from sirag.web.games.actions.presence import phrases
from sirag.web.games.events import Moment, absence_from, proposal_from
from sirag.web.games.models import EventKind, Seat
from sirag.web.games.state import State
from sirag.web.pages.dates import day


def last_message(state: State, seat: Seat) -> str:
    """Of the last thing that they did for themselves. Empty if nothing is to be told."""
    own = (one for one in reversed(state.history) if one.event.role == seat.role)
    return next(filter(None, (_message(one, state.record) for one in own)), "")


def _message(moment: Moment, record: Record) -> str:
    event = moment.event
    match event.kind:
        case EventKind.MOVED:
            return _as_it_stands(moment, record)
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


def _as_it_stands(moment: Moment, record: Record) -> str:
    """A correction may have changed the move since, or taken it back."""
    turns = record.game.turns[len(moment.before.turns) :]
    return str(turns[0]) if turns else ""
