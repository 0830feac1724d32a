"""The messages about a game, as they leave."""

from django.urls import reverse

from sirag.language import _, points
from sirag.sheet import draw_sheet
from sirag.web import helper
from sirag.web.channels.message import Message
from sirag.web.channels.models import Channel, Consent, Delivery, Transport
from sirag.web.channels.outbox import Composer
from sirag.web.games.downloads import letterhead
from sirag.web.games.models import Seat
from sirag.web.games.state import State
from sirag.web.links import absolute
from sirag.web.notices.issuing import is_current
from sirag.web.notices.models import Notice, NoticeKind
from sirag.web.notices.unsubscribing import wording


def _notice(delivery: Delivery) -> Message | None:
    channel = delivery.channel
    notice = Notice.objects.filter(pk=delivery.about, seat__recipient=channel.owner).first()
    if not notice or channel.consent != Consent.GIVEN:
        return None
    state = State.of(notice.seat.game)
    if not _is_the_latest_that_holds(notice, state):
        return None
    if channel.transport == Transport.PUSH:
        return _for_a_phone(notice, state)
    return _for_a_mailbox(notice, state, channel)


def _for_a_phone(notice: Notice, state: State) -> Message:
    """Its title says whom it is for, since siblings share a phone."""
    seat, last, lines = notice.seat, state.game.last_turn, [notice.sentence]
    if notice.kind == NoticeKind.TURN and last and last.player != seat.player:
        lines.append(f"{seat.partner.name}: {last.move}, {points(last.score)}")
    topic = f"{seat.pk} {notice.topic}"
    return Message(f"Șirag · {seat.name}", lines, path=seat.get_absolute_url(), topic=topic)


def _for_a_mailbox(notice: Notice, state: State, channel: Channel) -> Message:
    seat = notice.seat
    unsubscribe = absolute(reverse("unsubscribe", args=[channel.key]))
    paragraphs = [
        _("Hello, %(name)s!", name=seat.name) if seat.name else _("Hello!"),
        notice.sentence,
        _(
            "Your personal link (don't pass it on): %(link)s",
            link=absolute(seat.get_absolute_url()),
        ),
        wording(seat, unsubscribe).offer,
    ]
    files = {}
    if notice.kind == NoticeKind.RESULT:
        files["sirag.pdf"] = helper.call(draw_sheet, state.record, "pdf", letterhead(state))
    return Message(f"Sirag: {notice.sentence}", paragraphs, unsubscribe, files)


def _is_the_latest_that_holds(notice: Notice, state: State) -> bool:
    """After downtime a seat gets that one, and not the backlog."""
    later = (
        one for one in notice.seat.notices.filter(pk__gt=notice.pk) if one.topic == notice.topic
    )
    return is_current(notice, state) and not any(is_current(one, state) for one in later)


def _asking_consent(delivery: Delivery) -> Message | None:
    channel = delivery.channel
    seat = Seat.objects.filter(recipient=channel.owner).first()
    if not seat or channel.consent != Consent.ASKED:
        return None
    body = _(
        "%(name)s plays Scrabble on Sirag, and asks to be told at this address "
        "when it is their turn.\n\n"
        "If you agree, open this link: %(link)s\n\n"
        "If not, there is nothing to do: you will get no more e-mail.",
        name=seat.name,
        link=absolute(reverse("verify", args=[channel.key])),
    )
    return Message(_("Sirag: confirm your address"), [body])


COMPOSERS: dict[str, Composer] = {"notice": _notice, "consent": _asking_consent}
