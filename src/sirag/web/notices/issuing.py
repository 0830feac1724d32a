"""Who is told of what."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation

from sirag.language import _
from sirag.rules import Player
from sirag.web import quick_sql
from sirag.web.games.models import EventKind, Role, Seat, Status
from sirag.web.games.state import State
from sirag.web.links import absolute
from sirag.web.notices.models import Letter, Notice, NoticeKind
from sirag.web.notices.unsubscribing import wording


def on_event(state: State, **_signal: Any) -> None:
    if state.stored.practice_level:
        return
    event = state.history[-1].event
    # Whoever has just done it needs no telling.
    doer = event.player.partner if event.reported and event.role in tuple(Player) else event.role
    for role, kind in _called_for(state):
        seat = state.stored.seat.get(role)
        if seat and role != doer:
            _issue(Notice(seat=seat, kind=kind, about=event.number))


def _called_for(state: State) -> Iterator[tuple[str, NoticeKind]]:
    event, before, after = state.history[-1]
    match event.kind:
        case EventKind.ASKED:
            yield event.player.partner, NoticeKind.REQUEST
        case EventKind.AGREED | EventKind.REFUSED:
            yield event.player.partner, NoticeKind.ANSWER
        case EventKind.CALLED:
            yield from ((role, NoticeKind.MEDIATION) for role in (*Player, Role.ARBITER))
        case EventKind.CONFIRMED if state.status is Status.CONFIRMED:
            yield Role.ARBITER, NoticeKind.RESULT
        case EventKind.RULED:
            yield from ((player, NoticeKind.RULING) for player in Player)
        case EventKind.MOVED | EventKind.UNCALLED if after.next:
            yield after.next, NoticeKind.TURN
    if before.next and not after.next:
        yield from ((player, NoticeKind.END) for player in Player)


def notify_once(seat: Seat, kind: NoticeKind, about: int) -> None:
    """The game must be locked."""
    same = "seat_id = %s AND kind = %s AND about = %s"
    if not quick_sql.values(Notice, ("id",), same, seat.pk, str(kind), about):
        _issue(Notice(seat=seat, kind=kind, about=about))


def is_current(notice: Notice, state: State) -> bool:
    """Whether it is still worth telling."""
    match notice.kind:
        case NoticeKind.TURN:
            return notice.about >= state.wait and notice.seat.role in state.awaited
        case NoticeKind.LATE | NoticeKind.CALL | NoticeKind.SILENCE:
            stored = state.stored
            paused = stored.pace.is_paused(timezone.localdate())
            since = last_sign(state) if notice.kind == NoticeKind.SILENCE else state.wait
            return notice.about == since and bool(state.awaited) and not paused
        case NoticeKind.REQUEST:
            return bool(state.request and state.request.number == notice.about)
        case NoticeKind.MEDIATION:
            return bool(state.call)
        case NoticeKind.END:
            return state.game.next is None
    return True


def last_sign(state: State) -> int:
    """The number of the event from which the silence is counted."""
    signs = (event.number for event, *_games in state.history if event.at <= state.silent_since)
    return max(signs, default=0)


def _issue(notice: Notice) -> None:
    seat = notice.seat
    if not (settings.EMAIL_HOST and seat.wants_mail and seat.mail_key):
        quick_sql.insert(notice)
        return
    notice.save()
    unsubscribe = absolute(reverse("unsubscribe", args=[seat.mail_key]))
    with translation.override(seat.language or settings.LANGUAGE_CODE):
        paragraphs = [
            _("Hello, %(name)s!", name=seat.name) if seat.name else _("Hello!"),
            notice.sentence,
            _(
                "Your personal link (don't pass it on): %(link)s",
                link=absolute(seat.get_absolute_url()),
            ),
            wording(seat, unsubscribe).offer,
        ]
        Letter.objects.create(
            notice=notice,
            to=seat.email,
            subject=f"Sirag: {notice.sentence}",
            body="\n\n".join(paragraphs),
            unsubscribe=unsubscribe,
        )
