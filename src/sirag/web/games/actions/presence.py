"""Being there or not: absences, signs of life, contacts, and seats on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from django.utils import timezone

from sirag.contest.pace import Period
from sirag.language import _, language
from sirag.rules import Player
from sirag.web.channels.models import Recipient
from sirag.web.games.actions.common import (
    Actor,
    append,
    require,
)
from sirag.web.games.actions.seating import guest_of
from sirag.web.games.events import absence_facts
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State

LONGEST_ABSENCE = 60
_MOST_GESTURES_A_DAY = 20


def phrases() -> dict[str, str]:
    """All that a child can say to another here."""
    return {
        "hello": _("Hello!"),
        "thinking": _("I'm thinking"),
        "soon": _("I'll move soon"),
        "well_played": _("Well played!"),
        "thanks": _("Thank you!"),
    }


def say(actor: Actor, phrase: str) -> State:
    if phrase not in phrases():
        raise Refused(_("Choose one of the phrases."))
    with locked(actor.game_id) as state:
        return _gesture(state, actor, EventKind.SAID, phrase=phrase)


def announce_absence(actor: Actor, first: date, last: date) -> State:
    today = timezone.localdate()
    if last < first:
        raise Refused(_("The last day can't come before the first."))
    if last < today:
        raise Refused(_("Those days have passed."))
    first = max(first, today)
    if last - first >= timedelta(days=LONGEST_ABSENCE):
        raise Refused(_("An absence lasts at most %(most)d days.", most=LONGEST_ABSENCE))
    with locked(actor.game_id) as state:
        return _gesture(state, actor, EventKind.AWAY, **absence_facts(Period(first, last)))


def end_absence(actor: Actor, first: date, last: date) -> State:
    """Its days from today on are counted again. The player's other absences stay."""
    with locked(actor.game_id) as state:
        days = Period(first, last)
        if (actor.player_in(state), days) not in state.absences:
            return state
        return _gesture(state, actor, EventKind.BACK, **absence_facts(days))


def _gesture(state: State, actor: Actor, kind: EventKind, **facts: str) -> State:
    player = actor.player_in(state)
    require(state, Deed.KEEP_IN_TOUCH)
    day_ago = timezone.now() - timedelta(days=1)
    lately = [event for event, *_games in state.history if event.at > day_ago]
    if lately and (lately[-1].kind, lately[-1].role, lately[-1].facts) == (kind, player, facts):
        return state
    if sum((one.kind, one.role) == (kind, player) for one in lately) >= _MOST_GESTURES_A_DAY:
        raise Refused(_("That is enough for today. Try again tomorrow."))
    append(state, kind, player, actor.for_partner, **facts)
    return state


def set_on_paper(
    game_id: str, player: Player, on_paper: bool, by: str, by_link: bool = False
) -> State:
    """`by` is the role of the seat's owner or of the arbiter."""
    with locked(game_id) as state:
        _seat(state, player, on_paper, by_link, by)
        return state


def set_guest_on_paper(own: Seat, on_paper: bool) -> State:
    """A guest on paper has the invitation closed, so that no stranger joins their game."""
    with locked(own.game_id) as state:
        guest = guest_of(state, own)
        if not guest.name:
            raise Refused(_("First write your partner's name."))
        _seat(state, Player(guest.role), on_paper, False, own.role)
        return state


def follow_contest(game_id: str, player: Player, on_paper: bool, by_link: bool) -> None:
    """The whole contest changes. Someone who chose paper for their own seat stays on it."""
    with locked(game_id) as state:
        seatings = (one.event for one in state.history if one.event.kind == EventKind.SEATED)
        own = [event.facts for event in seatings if event.facts.get("player") == player]
        if on_paper or not own or own[-1].get("with_contest"):
            _seat(state, player, on_paper, by_link, Role.ARBITER, with_contest=True)


def _seat(
    state: State, player: Player, on_paper: bool, by_link: bool, by: str, **why: bool
) -> None:
    require(state, Deed.KEEP_IN_TOUCH)
    seat = state.stored.seat[player]
    if (seat.on_paper, seat.by_link) != (on_paper, by_link):
        way = {"on_paper": on_paper, "by_link": by_link}
        vars(seat).update(way)
        seat.save(update_fields=list(way))
        append(state, EventKind.SEATED, by, player=player, **way, **why)


@contextmanager
def changing_contact(seat: Seat) -> Iterator[Seat]:
    """The seat as it is now, unless its link was replaced or its contest archived meanwhile."""
    with locked(seat.game_id) as state:
        require(state, Deed.KEEP_IN_TOUCH)
        own = Seat.objects.select_for_update().filter(token=seat.token).first()
        if not own:
            raise Refused(_("This link has been replaced."))
        yield own


@contextmanager
def changing_recipient(seat: Seat) -> Iterator[Recipient]:
    """From now on they are written to in the language of this page."""
    with changing_contact(seat) as own:
        own.recipient = seat.recipient = recipient = own.recipient or Recipient()
        recipient.language = language()
        recipient.save()
        own.save(update_fields=["recipient"])
        yield recipient


def set_phone(seat: Seat, phone: str) -> None:
    with changing_contact(seat) as own:
        own.phone = phone
        own.save(update_fields=["phone"])
