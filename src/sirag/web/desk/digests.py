"""The morning e-mail of what needs the arbiter."""

from django.db import transaction
from django.utils import timezone

from sirag.contest.pace import morning_of
from sirag.language import _
from sirag.web.accounts.models import Account
from sirag.web.channels.message import Message
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.outbox import Composer, queue
from sirag.web.channels.transports import mail
from sirag.web.desk.models import Contest
from sirag.web.desk.needs import by_need, glances
from sirag.web.jobs.sweeps import one_item
from sirag.web.links import absolute

_MOST_LISTED = 30


def queue_digests() -> None:
    today = timezone.localdate()
    if not mail.is_set_up() or timezone.now() < morning_of(today):
        return
    due = Contest.objects.filter(is_archived=False, sends_digest=True).exclude(digest_day=today)
    for contest in list(due):
        with one_item(f"contest {contest.pk}"), transaction.atomic():
            # Of two workers only one changes the row.
            if due.filter(pk=contest.pk).update(digest_day=today):
                _queue(contest)


def _queue(contest: Contest) -> None:
    """One that still waits will tell of today when it leaves."""
    waiting = Delivery.objects.filter(kind="digest", about=contest.pk, state=DeliveryState.WAITING)
    channels = Channel.objects.filter(owner__in=contest.arbiters.values("recipient"))
    queue("digest", ((one, contest.pk) for one in channels.exclude(deliveries__in=waiting)))


def _digest(delivery: Delivery) -> Message | None:
    own = Contest.of(Account.objects.get(recipient=delivery.channel.owner))
    contest = own.filter(pk=delivery.about, is_archived=False, sends_digest=True).first()
    if not contest or not (needs := by_need(glances(contest))):
        return None
    paragraphs = [
        "\n".join(
            [
                f"{title}: {len(group)}",
                *(f"- {one.dossier.pairing}" for one in group[:_MOST_LISTED]),
            ]
        )
        for title, group in needs
    ]
    paragraphs += [
        absolute(contest.get_absolute_url()),
        _("You can stop this e-mail in the contest's settings."),
    ]
    return Message(_("%(contest)s: what needs you today", contest=contest.name), paragraphs)


COMPOSERS: dict[str, Composer] = {"digest": _digest}
