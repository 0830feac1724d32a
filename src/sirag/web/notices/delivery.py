"""The sweep that hands letters to the mail server: once in ordinary running, and at least once."""

import logging
import smtplib
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from sirag.sheet import draw_sheet
from sirag.web.games.downloads import letterhead
from sirag.web.games.state import State
from sirag.web.links import absolute
from sirag.web.notices.issuing import is_current
from sirag.web.notices.models import Letter, NoticeKind

_MOST_IN_A_SWEEP = 20
_TIME_TO_SEND = timedelta(minutes=3)
_FIRST_RETRY, _LONGEST_WAIT = timedelta(seconds=15), timedelta(hours=1)
_GIVE_UP_AFTER = timedelta(days=7)

log = logging.getLogger(__name__)


def send_due_mail() -> None:
    if not settings.EMAIL_HOST:
        return
    due = Letter.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for letter in due.select_related("notice__seat__game")[:_MOST_IN_A_SWEEP]:
        unsent = Letter.objects.filter(pk=letter.pk)
        # Of two workers only one changes the row. If that one dies, the letter falls due again.
        if not unsent.filter(due_at=letter.due_at).update(due_at=timezone.now() + _TIME_TO_SEND):
            continue
        try:
            if _is_worth_sending(letter):
                _message(letter).send()
        except Exception as error:
            is_foreseen = isinstance(error, OSError | ValueError)
            log.warning("A letter could not be sent: %s", error, exc_info=not is_foreseen)
            if not _is_hopeless(letter, error):
                wait = min(_FIRST_RETRY * 2 ** min(letter.attempts, 10), _LONGEST_WAIT)
                unsent.update(due_at=timezone.now() + wait, attempts=letter.attempts + 1)
                continue
        unsent.delete()


def _is_worth_sending(letter: Letter) -> bool:
    """After downtime, a seat gets the latest notice that still holds, and not the backlog."""
    notice = letter.notice
    if not notice:
        return True
    if not notice.seat.wants_mail or notice.seat.email != letter.to:
        return False
    state = State.of(notice.seat.game)
    later = notice.seat.notices.filter(pk__gt=notice.pk)
    return is_current(notice, state) and not any(is_current(one, state) for one in later)


def _is_hopeless(letter: Letter, error: Exception) -> bool:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 for code, _reason in error.recipients.values())
    is_malformed = isinstance(error, ValueError) and not isinstance(error, OSError)
    return is_malformed or timezone.now() - letter.written_at > _GIVE_UP_AFTER


def _message(letter: Letter) -> EmailMessage:
    headers = {
        "Message-ID": f"<{letter.key}@{urlsplit(absolute('/')).hostname}>",
        "Auto-Submitted": "auto-generated",
    }
    if letter.unsubscribe:
        headers["List-Unsubscribe"] = f"<{letter.unsubscribe}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message = EmailMessage(letter.subject, letter.body, to=[letter.to], headers=headers)
    if letter.notice and letter.notice.kind == NoticeKind.RESULT:
        stored = letter.notice.seat.game
        message.attach("sirag.pdf", draw_sheet(State.of(stored).record, "pdf", letterhead(stored)))
    return message
