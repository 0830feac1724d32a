"""Who is told of what."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils import timezone

from sirag.rules import Player
from sirag.web.channels.models import Channel, Consent
from sirag.web.channels.outbox import queue
from sirag.web.games.events import Moment, absence_from
from sirag.web.games.models import EventKind, Role, Seat, Status
from sirag.web.games.state import State
from sirag.web.notices.models import Notice, NoticeKind
from sirag.web.storage import kept

_FOR_THE_PARTNER: dict[str, NoticeKind] = {
    EventKind.ASKED: NoticeKind.REQUEST,
    EventKind.AGREED: NoticeKind.ANSWER,
    EventKind.REFUSED: NoticeKind.ANSWER,
    EventKind.AWAY: NoticeKind.AWAY,
    EventKind.BACK: NoticeKind.BACK,
    EventKind.APPOINTED: NoticeKind.APPOINTED,
    EventKind.REMATCHED: NoticeKind.REMATCH,
    EventKind.WELCOMED: NoticeKind.ANSWER,
    EventKind.DISMISSED: NoticeKind.ANSWER,
}
_OF_SILENCE = (NoticeKind.SILENCE, NoticeKind.ADVICE)


def on_events(state: State, moments: Sequence[Moment], **_signal: Any) -> None:
    """Of several events that were written together, only what still holds is told, once."""
    if state.stored.practice_level:
        return
    latest = {}
    for moment in moments:
        event = moment.event
        # Whoever has just done it needs no telling.
        is_reported = event.reported and event.role in tuple(Player)
        doer = event.player.partner if is_reported else event.role
        for role, kind in _called_for(state, moment):
            if role != doer and (seat := state.stored.seat.get(role)):
                latest[role, kind] = Notice(seat=seat, kind=kind, about=event.number)
    for notice in latest.values():
        if is_current(notice, state):
            _issue(notice)


def _called_for(state: State, moment: Moment) -> Iterator[tuple[str, NoticeKind]]:
    event, before, after = moment
    if kind := _FOR_THE_PARTNER.get(event.kind):
        yield event.player.partner, kind
    match event.kind:
        case EventKind.CALLED:
            yield from ((role, NoticeKind.MEDIATION) for role in (*Player, Role.ARBITER))
        case EventKind.CONFIRMED if state.status is Status.CONFIRMED:
            yield Role.ARBITER, NoticeKind.RESULT
        case EventKind.RULED:
            yield from ((player, NoticeKind.RULING) for player in Player)
        case EventKind.SET_ASIDE:
            yield from ((player, NoticeKind.SHEET) for player in event.facts["told"])
        case EventKind.MOVED | EventKind.UNCALLED if after.next:
            yield after.next, NoticeKind.TURN
    if before.next and not after.next:
        yield from ((player, NoticeKind.END) for player in Player)


def notify_once(seat: Seat, kind: NoticeKind, about: int) -> None:
    """The game must be locked."""
    if not Notice.objects.filter(seat=seat, kind=kind, about=about).exists():
        _issue(Notice(seat=seat, kind=kind, about=about))


def is_current(notice: Notice, state: State) -> bool:
    """Whether it is still worth telling."""
    match notice.kind:
        case NoticeKind.TURN:
            return notice.about >= state.wait and notice.seat.role in state.awaited
        case NoticeKind.LATE | NoticeKind.CALL | NoticeKind.SILENCE | NoticeKind.ADVICE:
            stored = state.stored
            paused = stored.pace.is_paused(timezone.localdate())
            since = last_sign(state) if notice.kind in _OF_SILENCE else state.wait
            return notice.about == since and bool(state.awaited) and not paused
        case NoticeKind.REQUEST:
            return bool(state.proposal and state.proposal.number == notice.about)
        case NoticeKind.MEDIATION:
            return bool(state.call)
        case NoticeKind.AWAY:
            days = absence_from(state.history[notice.about - 1].event)
            is_ahead = bool(days and days.last >= timezone.localdate())
            return is_ahead and (notice.seat.partner.player, days) in state.absences
        case NoticeKind.END:
            return state.game.next is None
    return not state.is_archived


def last_sign(state: State) -> int:
    """The number of the event from which the silence is counted."""
    signs = (event.number for event, *_games in state.history if event.at <= state.silent_since)
    return max(signs, default=0)


def _issue(notice: Notice) -> None:
    notice.save()
    if recipient := notice.seat.recipient_id:
        channels = kept(Channel.objects.filter(owner=recipient, consent=Consent.GIVEN))
        queue("notice", ((channel, notice.pk) for channel in channels))
