"""E-mail, by SMTP."""

import re
import smtplib
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage

from sirag.web.channels.message import BadAddress, Message, Undelivered
from sirag.web.channels.models import Delivery
from sirag.web.links import absolute

# RFC 3463: no such mailbox or domain, a malformed address, or a mailbox that is closed. Any other
# refusal of a recipient may be of our relay's settings, which the owner can mend.
_NO_SUCH_MAILBOX = re.compile(r"5\d\d (?:5\.1\.(?:[0-6]|10)|5\.2\.1)\b")


def is_set_up() -> bool:
    return bool(settings.EMAIL_HOST)


def send(delivery: Delivery, message: Message) -> None:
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
        raise BadAddress(str(error)) from None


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
