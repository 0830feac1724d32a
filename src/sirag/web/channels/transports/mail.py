"""E-mail, by SMTP."""

import re
import smtplib
from email.utils import getaddresses
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage

from sirag.language import _
from sirag.web.channels.message import BadAddress, Message, Sending, Undelivered
from sirag.web.channels.models import Channel, Delivery
from sirag.web.links import absolute

AT_ONCE = 1
# RFC 3463: no such mailbox or domain, a malformed address, or a mailbox that is closed. Any other
# refusal of a recipient may be of our settings, which the owner can mend: Postfix says 5.1.0 of
# an unknown sender.
_NO_SUCH_MAILBOX = re.compile(r"5\d\d (?:5\.1\.(?:[1-6]|10)|5\.2\.1)\b")


def is_set_up() -> bool:
    return bool(settings.EMAIL_HOST)


def fault_in_settings() -> str:
    senders = getaddresses([settings.DEFAULT_FROM_EMAIL])
    if len(senders) != 1 or "@" not in senders[0][1]:
        return _("SIRAG_MAIL_FROM must look like Sirag <sirag@example.org>, with no comma.")
    if not (settings.EMAIL_HOST_USER + settings.EMAIL_HOST_PASSWORD).isascii():
        return _("SIRAG_SMTP_USER and SIRAG_SMTP_PASSWORD can't hold diacritics.")
    return ""


def service_of(channel: Channel) -> str:
    return settings.EMAIL_HOST


def is_asleep(channel: Channel) -> bool:
    return False


def ready(delivery: Delivery, message: Message) -> Sending:
    if fault := fault_in_settings():
        raise Undelivered(fault)
    return lambda: _send(delivery, message)


def _send(delivery: Delivery, message: Message) -> None:
    try:
        _mail(delivery, message).send()
    except smtplib.SMTPRecipientsRefused as error:
        cause = _said(*next(iter(error.recipients.values())))
        raise (BadAddress if _NO_SUCH_MAILBOX.match(cause) else Undelivered)(cause) from None
    except smtplib.SMTPResponseException as error:
        raise Undelivered(_said(error.smtp_code, error.smtp_error)) from None
    except OSError as error:
        raise Undelivered(error.strerror or str(error)) from None
    except ValueError as error:
        raise Undelivered(str(error)) from None


def _said(code: int, words: bytes | str) -> str:
    return f"{code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"


def _mail(delivery: Delivery, message: Message) -> EmailMessage:
    headers = {
        "Message-ID": f"<{delivery.key}@{urlsplit(absolute('/')).hostname}>",
        "Auto-Submitted": "auto-generated",
    }
    if message.unsubscribe:
        headers["List-Unsubscribe"] = f"<{message.unsubscribe}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    body = "\n\n".join(message.paragraphs)
    mail = EmailMessage(message.subject, body, to=[delivery.channel.address], headers=headers)
    for name, content in message.attachments.items():
        mail.attach(name, content)
    return mail
