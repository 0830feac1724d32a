"""A file for each way of sending."""

from typing import Protocol

from sirag.web.channels.message import Message, Sending
from sirag.web.channels.models import Channel, Delivery, Transport
from sirag.web.channels.transports import mail, push


class Sender(Protocol):
    AT_ONCE: int
    """How many messages may be on their way together."""

    def is_set_up(self) -> bool: ...

    def service_of(self, channel: Channel) -> str:
        """Who takes this channel's messages. One that is `Busy` holds up only its own."""

    def is_asleep(self, channel: Channel) -> bool:
        """Whether a message would wake its reader now."""

    def ready(self, delivery: Delivery, message: Message) -> Sending:
        """Raises `Undelivered`."""


SENDERS: dict[str, Sender] = {Transport.MAIL: mail, Transport.PUSH: push}


def in_service() -> list[str]:
    return [transport for transport, sender in SENDERS.items() if sender.is_set_up()]
