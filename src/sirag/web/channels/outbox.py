"""Queueing deliveries, and the sweep that sends them: once as a rule, and at least once."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta
from itertools import islice

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from sirag.text import tidy
from sirag.web.channels.message import BadAddress, Busy, Lapsed, Message, Sending, Undelivered
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.transports import SENDERS, Sender, in_service
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.sweeps import AT_ONCE, is_due
from sirag.web.storage import delete

Composer = Callable[[Delivery], Message | None]
"""Gives None for what is no longer worth telling."""

_TIME_TO_SEND = timedelta(minutes=4)
_FIRST_RETRY, _LONGEST_WAIT = timedelta(seconds=15), timedelta(hours=1)
# About a week. Attempts are counted, not days, so that a wrong clock loses nothing.
MOST_ATTEMPTS = 176

log = logging.getLogger(__name__)


def queue(kind: str, targets: Iterable[tuple[Channel, int]]) -> int:
    """Each target is a channel, and what its message is about. Gives how many wait."""
    served = in_service()
    deliveries = Delivery.objects.bulk_create(
        Delivery(channel=channel, kind=kind, about=about)
        for channel, about in targets
        if channel.transport in served
    )
    if deliveries:
        ring(Bell.DELIVERIES)
    return len(deliveries)


def held_up() -> QuerySet[Delivery]:
    """Those that were tried and have not left, but for bad addresses, which are no fault here."""
    given_up = Q(attempts__gte=MOST_ATTEMPTS)
    tried = Delivery.objects.exclude(cause="").order_by("written_at")
    return tried.filter(Q(state=DeliveryState.WAITING) | given_up)


def try_again() -> None:
    held_up().update(state=DeliveryState.WAITING, attempts=0, due_at=AT_ONCE)
    ring(Bell.DELIVERIES)


def deliver_due(transport: str, composers: Mapping[str, Composer]) -> None:
    """Several leave at once. What is meant for a busy service waits for the next sweep."""
    sender = SENDERS[transport]
    if not sender.is_set_up():
        return
    busy: set[str] = set()

    def must_wait(channel: Channel) -> bool:
        return sender.service_of(channel) in busy or sender.is_asleep(channel)

    due = _claimed(transport, unless=must_wait)
    with ThreadPoolExecutor(sender.AT_ONCE) as threads:
        while wave := list(islice(due, sender.AT_ONCE)):
            under_way = {
                threads.submit(sending): delivery
                for delivery in wave
                if (sending := _ready(delivery, sender, composers[delivery.kind]))
            }
            for attempt in as_completed(under_way):
                delivery, error = under_way[attempt], attempt.exception()
                if error:
                    _failed(delivery, error)
                else:
                    _sent(delivery)
                if isinstance(error, Busy):
                    busy.add(sender.service_of(delivery.channel))


def _claimed(transport: str, unless: Callable[[Channel], bool]) -> Iterator[Delivery]:
    waiting = Delivery.objects.filter(channel__transport=transport)
    due = waiting.filter(is_due(_LONGEST_WAIT + _TIME_TO_SEND)).order_by("due_at", "written_at")
    for seen in list(due.select_related("channel")):
        if unless(seen.channel):
            continue
        row = Delivery.objects.filter(key=seen.key)
        # Of two workers only one changes the row. If that one dies, it falls due again.
        if row.filter(due_at=seen.due_at).update(due_at=timezone.now() + _TIME_TO_SEND):
            yield from row.select_related("channel__owner")


def _ready(delivery: Delivery, sender: Sender, compose: Composer) -> Sending | None:
    try:
        with translation.override(delivery.channel.owner.language or settings.LANGUAGE_CODE):
            message = compose(delivery)
        if message:
            return sender.ready(delivery, message)
        Delivery.objects.filter(key=delivery.key).delete()
    except Exception as error:
        _failed(delivery, error)
    return None


@transaction.atomic
def _sent(delivery: Delivery) -> None:
    # Pages show only how the last one of a kind fared.
    delivery.channel.deliveries.filter(kind=delivery.kind, due_at=None).delete()
    Delivery.objects.filter(key=delivery.key).update(
        state=DeliveryState.SENT, cause="", due_at=None, sent_at=timezone.now()
    )


def _failed(delivery: Delivery, error: BaseException) -> None:
    channel = delivery.channel
    if isinstance(error, Lapsed):
        delete(Channel.objects.filter(transport=channel.transport, address=channel.address))
        return
    log.warning("A message could not be sent: %s", error, exc_info=_is_ours(error) and error)
    Delivery.objects.filter(key=delivery.key).update(**_after_failing(delivery, error))


def _is_ours(error: BaseException) -> bool:
    return not isinstance(error, Undelivered)


def _after_failing(delivery: Delivery, error: BaseException) -> dict[str, object]:
    cause = "" if _is_ours(error) else tidy(str(error))[:300]
    tried = {"attempts": delivery.attempts + 1, "cause": cause or type(error).__name__}
    if isinstance(error, BadAddress) or delivery.attempts + 1 >= MOST_ATTEMPTS:
        return tried | {"state": DeliveryState.FAILED, "due_at": None}
    wait = _FIRST_RETRY * 2 ** min(delivery.attempts, 10)
    if isinstance(error, Busy):
        wait = max(wait, error.pause)
    return tried | {"due_at": timezone.now() + min(wait, _LONGEST_WAIT)}
