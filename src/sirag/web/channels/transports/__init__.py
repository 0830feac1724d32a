"""A file for each way of sending."""

from typing import Protocol

from sirag.web.channels.message import Message
from sirag.web.channels.models import Delivery, Transport
from sirag.web.channels.transports import mail


class Sender(Protocol):
    def is_set_up(self) -> bool: ...

    def send(self, delivery: Delivery, message: Message) -> None:
        """Raises `Undelivered`."""


SENDERS: dict[str, Sender] = {Transport.MAIL: mail}


def in_service() -> list[str]:
    return [transport for transport, sender in SENDERS.items() if sender.is_set_up()]
