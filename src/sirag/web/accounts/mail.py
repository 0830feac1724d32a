"""The e-mail for a lost password."""

from sirag.language import _
from sirag.web.accounts.access import new_password_path
from sirag.web.accounts.models import Account
from sirag.web.channels.message import Message
from sirag.web.channels.models import Delivery
from sirag.web.channels.outbox import Composer, queue
from sirag.web.links import absolute


def send_password_link(account: Account) -> None:
    queue("password", ((channel, account.pk) for channel in account.recipient.channels.all()))


def _password_link(delivery: Delivery) -> Message:
    link = absolute(new_password_path(Account.objects.get(recipient=delivery.channel.owner)))
    subject = _("I lost my password")
    body = _("To choose a new password, open this link: %(link)s", link=link)
    return Message(f"Sirag: {subject}", [body])


COMPOSERS: dict[str, Composer] = {"password": _password_link}
