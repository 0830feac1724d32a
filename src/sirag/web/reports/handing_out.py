"""Sending reports by e-mail, and remembering which have gone."""

from functools import partial

from sirag.language import _
from sirag.sheet.reports import draw_reports
from sirag.web import helper
from sirag.web.channels.message import Message
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.outbox import Composer, queue
from sirag.web.desk.actions.locking import locked, locked_entry
from sirag.web.desk.models import Contest, Entry
from sirag.web.reports.contents import reports_for
from sirag.web.reports.readers import Reader, readers
from sirag.web.storage import in_batches

_KIND = "report"


def deliveries_of(contest: Contest, found: list[Reader]) -> dict[int, Delivery]:
    """The last one of each present report, by its entry's number."""
    own = Delivery.objects.filter(
        kind=_KIND, channel__owner__in=contest.entries.values("recipient")
    )
    last = {
        one.channel.owner_id: one for one in own.select_related("channel").order_by("written_at")
    }
    return {
        reader.entry.pk: delivery
        for reader in found
        if (delivery := last.get(reader.entry.recipient_id or 0))
        and delivery.about == len(reader.pairings)
    }


def mail_reports(contest: Contest) -> int:
    """To those who have an address, unless theirs has left or is waiting to. Gives how many."""
    with locked(contest) as contest:
        found = [one for one in readers(contest) if not one.is_ticked]
        served = deliveries_of(contest, found)
        due = {
            one.entry.recipient_id: len(one.pairings)
            for one in found
            if one.entry.pk not in served or served[one.entry.pk].state == DeliveryState.FAILED
        }
        channels = Channel.objects.filter(
            owner__in=contest.entries.values("recipient"), is_on_file=True
        )
        targets = [(one, due[one.owner_id]) for one in channels if one.owner_id in due]
        in_batches(partial(queue, _KIND), targets)
        return len(targets)


def tick(entry: Entry, results: int | None) -> None:
    """`results` is how many the report had that the arbiter saw. None takes the tick off."""
    with locked_entry(entry, when_archived=True) as entry:
        Entry.objects.filter(pk=entry.pk).update(results_reported=results)


def _compose(delivery: Delivery) -> Message | None:
    entry = Entry.objects.get(recipient=delivery.channel.owner)
    contest = entry.contest
    if not (own := [one for one in readers(contest) if one.entry == entry]):
        return None
    (reader,), (report,) = own, reports_for(contest, own, lambda _done: None)
    paragraphs = [reader.message]
    if report.link:
        paragraphs.append(_("Positions from your games, to try again: %(link)s", link=report.link))
    attachments = {reader.file_name: helper.call(draw_reports, [report], contest.logo)}
    return Message(f"{contest.name}: {entry}", paragraphs, attachments=attachments)


COMPOSERS: dict[str, Composer] = {_KIND: _compose}
