"""Sending handouts by e-mail, and remembering which have gone."""

from functools import partial

from django.urls import reverse

from sirag.language import _
from sirag.sheet import papers
from sirag.web import helper
from sirag.web.channels.message import Message
from sirag.web.channels.models import Channel, Delivery, DeliveryState
from sirag.web.channels.outbox import Composer, queue
from sirag.web.desk.actions.locking import locked, locked_entry
from sirag.web.desk.handouts import Handout, handout_of, handouts
from sirag.web.desk.models import Contest, Entry, Pairing, Way
from sirag.web.links import absolute
from sirag.web.storage import in_batches

_KINDS = {Way.SERVER: "link", Way.PAPER: "sheets", Way.LINK: "game links"}


def _about(handout: Handout) -> int:
    return handout.entry.pk if handout.entry.plays is Way.SERVER else handout.newest


def deliveries_of(contest: Contest, found: list[Handout]) -> dict[int, Delivery]:
    """The last one of each present handout, by its entry's number."""
    own = Delivery.objects.filter(
        kind__in=_KINDS.values(), channel__owner__in=contest.entries.values("recipient")
    )
    last = {
        (one.channel.owner_id, one.kind): one
        for one in own.select_related("channel").order_by("written_at")
    }
    return {
        handout.entry.pk: delivery
        for handout in found
        if (delivery := last.get((handout.entry.recipient_id or 0, _KINDS[handout.entry.plays])))
        and delivery.about >= _about(handout)
    }


def mail_handouts(contest: Contest) -> int:
    """To those who have an address, unless theirs has left or is waiting to. Gives how many."""
    with locked(contest) as contest:
        found = [one for one in handouts(contest, "") if one.is_ready and not one.is_ticked]
        served = deliveries_of(contest, found)
        due = {
            one.entry.recipient_id: one
            for one in found
            if one.entry.pk not in served or served[one.entry.pk].state == DeliveryState.FAILED
        }
        channels = Channel.objects.filter(
            owner__in=contest.entries.values("recipient"), is_on_file=True
        )
        targets = [(one, due[one.owner_id]) for one in channels if one.owner_id in due]
        for way, kind in _KINDS.items():
            own = [(channel, _about(one)) for channel, one in targets if one.entry.plays is way]
            in_batches(partial(queue, kind), own)
        return len(targets)


def tick(entry: Entry, newest: int | None) -> None:
    """`newest` is that of the handout which the arbiter saw. None takes the tick off."""
    with locked_entry(entry) as entry:
        Entry.objects.filter(pk=entry.pk).update(sent_up_to=newest)


def tick_all(contest: Contest, newest: int) -> None:
    """`newest` is that of the page which the arbiter saw."""
    with locked(contest) as contest:
        ready = [one.entry.pk for one in handouts(contest, "") if one.is_ready]
        in_batches(lambda keys: Entry.objects.filter(pk__in=keys).update(sent_up_to=newest), ready)


def untold(found: list[Handout], deliveries: dict[int, Delivery]) -> list[Handout]:
    """Those who have games, and neither a tick nor an e-mail that has met no trouble."""
    mailed = {entry for entry, one in deliveries.items() if not one.cause}
    return [one for one in found if one.games and not (one.is_ticked or one.entry.pk in mailed)]


def is_first_time(contest: Contest) -> bool:
    """Whether handing out is still the last step of setting the contest up."""
    is_past = contest.is_archived or contest.is_from_sheets
    if is_past or contest.games.filter(event_count__gt=0).exists():
        return False
    return bool(count_untold(contest, list(contest.pairings.exclude(game=None))))


def count_untold(contest: Contest, pairings: list[Pairing]) -> int:
    """Among the players of these games."""
    unticked = {
        entry
        for pairing in pairings
        for entry in pairing.entries.values()
        if (entry.sent_up_to or 0) < pairing.pk
    }
    found = [one for one in handouts(contest, "") if one.entry in unticked] if unticked else []
    return len(untold(found, deliveries_of(contest, found))) if found else 0


def _compose(delivery: Delivery) -> Message | None:
    channel = delivery.channel
    entry = Entry.objects.get(recipient=channel.owner)
    handout = handout_of(entry, absolute(""))
    if not handout.is_ready or delivery.kind != _KINDS[entry.plays]:
        return None
    paragraphs, attachments = list(handout.paragraphs), {}
    if entry.plays is Way.SERVER and entry.seats.exists():
        link = absolute(reverse("verify", args=[channel.key]))
        paragraphs.append(_("To be told by e-mail when it is their turn: %(link)s", link=link))
    if handout.has_sheets and handout.games:
        attachments[handout.file_name] = helper.call(papers.own_sheets, handout.sheets)
    return Message(f"{entry.contest.name}: {entry}", paragraphs, attachments=attachments)


COMPOSERS: dict[str, Composer] = dict.fromkeys(_KINDS.values(), _compose)
