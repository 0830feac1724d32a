"""A player's personal link, as a message and as an e-mail."""

from functools import partial

from django.urls import reverse

from sirag.language import _
from sirag.web.channels.message import Message
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.outbox import Composer, queue
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Entry
from sirag.web.links import absolute
from sirag.web.storage import in_batches


def link_message(entry: Entry, address: str) -> str:
    """`address` is where Sirag is reached."""
    return _(
        "Hello! This is the personal link of %(name)s for “%(contest)s”. "
        "It opens all their games, so don't pass it on: %(link)s",
        name=entry,
        contest=entry.contest.name,
        link=address + entry.get_absolute_url(),
    )


def link_deliveries(contest: Contest) -> dict[int, Delivery]:
    """The last for each entry, by its number."""
    own = Delivery.objects.filter(
        kind="link", channel__owner__in=contest.entries.values("recipient")
    )
    return {delivery.about: delivery for delivery in own.order_by("written_at")}


def mail_links(contest: Contest) -> int:
    """To those who have an address, unless their link has left or is waiting to. Gives how many."""
    with locked(contest) as contest:
        served = link_deliveries(contest)
        entries = {
            entry.recipient_id: entry.pk
            for entry in contest.entries.filter(has_withdrawn=False)
            if entry.pk not in served or served[entry.pk].state == DeliveryState.FAILED
        }
        channels = Channel.objects.filter(
            owner__in=contest.entries.values("recipient"), is_on_file=True
        )
        targets = [(one, entries[one.owner_id]) for one in channels if one.owner_id in entries]
        in_batches(partial(queue, "link"), targets)
        return len(targets)


def _link(delivery: Delivery) -> Message:
    channel = delivery.channel
    entry = Entry.objects.get(recipient=channel.owner)
    paragraphs = [link_message(entry, absolute(""))]
    if entry.seats.exists():
        link = absolute(reverse("verify", args=[channel.key]))
        paragraphs.append(_("To be told by e-mail when it is their turn: %(link)s", link=link))
    return Message(f"{entry.contest.name}: {entry}", paragraphs)


COMPOSERS: dict[str, Composer] = {"link": _link}
