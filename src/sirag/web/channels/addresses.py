"""Giving a recipient an e-mail address."""

from sirag.language import language
from sirag.web.channels.models import Channel, Consent, Recipient, Transport
from sirag.web.storage import delete


def new_recipient(address: str = "", consent: Consent = Consent.UNASKED) -> Recipient:
    """They are written to in the language of whoever is acting now."""
    recipient = Recipient.objects.create(language=language())
    keep_on_file(recipient, address, consent)
    return recipient


def on_file(recipient: Recipient | None) -> Channel | None:
    return Channel.objects.filter(owner=recipient, is_on_file=True).first() if recipient else None


def keep_on_file(recipient: Recipient, address: str, consent: Consent = Consent.UNASKED) -> None:
    """It takes the place of all their addresses, whose links and waiting messages go with them."""
    delete(recipient.channels.filter(transport=Transport.MAIL))
    if address:
        recipient.channels.create(address=address, is_on_file=True, consent=consent)


def chosen(recipient: Recipient | None) -> Channel | None:
    """The address that notices go to, or would with consent."""
    addresses = Channel.objects.filter(owner=recipient, transport=Transport.MAIL)
    return addresses.order_by("is_on_file", "-pk").first() if recipient else None


def choose(recipient: Recipient, address: str) -> Channel | None:
    """Notices are to go to this address alone, or to none, once it has been asked."""
    addresses = recipient.channels.filter(transport=Transport.MAIL)
    delete(addresses.filter(is_on_file=False))
    addresses.update(consent=Consent.WITHDRAWN)
    if not address:
        return None
    return addresses.update_or_create(
        address=address, defaults={"owner": recipient, "consent": Consent.ASKED}
    )[0]
