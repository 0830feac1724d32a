"""Queueing deliveries, and the sweep that sends them: once as a rule, and at least once."""

import logging
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from sirag.text import tidy
from sirag.web.channels.message import BadAddress, Message, Undelivered
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.transports import SENDERS, in_service
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.sweeps import AT_ONCE, is_due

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


def deliver_due(composers: Mapping[str, Composer]) -> None:
    waiting = Delivery.objects.filter(channel__transport__in=in_service())
    due = waiting.filter(is_due(_LONGEST_WAIT + _TIME_TO_SEND)).order_by("due_at", "written_at")
    for key, due_at in list(due.values_list("key", "due_at")):
        row = Delivery.objects.filter(key=key)
        # Of two workers only one changes the row. If that one dies, it falls due again.
        if row.filter(due_at=due_at).update(due_at=timezone.now() + _TIME_TO_SEND):
            for delivery in row.select_related("channel__owner"):
                _deliver(delivery, composers[delivery.kind])


def _deliver(delivery: Delivery, compose: Composer) -> None:
    row, channel = Delivery.objects.filter(key=delivery.key), delivery.channel
    try:
        with translation.override(channel.owner.language or settings.LANGUAGE_CODE):
            message = compose(delivery)
        if not message:
            row.delete()
            return
        SENDERS[channel.transport].send(delivery, message)
    except Exception as error:
        log.warning("A message could not be sent: %s", error, exc_info=_is_ours(error))
        row.update(**_after_failing(delivery, error))
        return
    with transaction.atomic():
        # Pages show only how the last one of a kind fared.
        channel.deliveries.filter(kind=delivery.kind, due_at=None).delete()
        row.update(state=DeliveryState.SENT, cause="", due_at=None, sent_at=timezone.now())


def _is_ours(error: Exception) -> bool:
    return not isinstance(error, Undelivered)


def _after_failing(delivery: Delivery, error: Exception) -> dict[str, object]:
    cause = "" if _is_ours(error) else tidy(str(error))[:300]
    tried = {"attempts": delivery.attempts + 1, "cause": cause or type(error).__name__}
    if isinstance(error, BadAddress) or delivery.attempts + 1 >= MOST_ATTEMPTS:
        return tried | {"state": DeliveryState.FAILED, "due_at": None}
    wait = min(_FIRST_RETRY * 2 ** min(delivery.attempts, 10), _LONGEST_WAIT)
    return tried | {"due_at": timezone.now() + wait}
