"""What is wrong with a set-up, each thing in a sentence that says what to do."""

import os
import shutil
import tempfile
import urllib.request
from collections.abc import Iterator
from datetime import timedelta
from http.client import HTTPException
from typing import NamedTuple

from django.conf import settings
from django.core import checks, mail
from django.utils import timezone

from sirag.language import LANGUAGES, _, ngettext
from sirag.sizes import MEGABYTE
from sirag.web.accounts.models import Account
from sirag.web.channels.outbox import held_up
from sirag.web.channels.transports.mail import fault_in_settings
from sirag.web.games.models import StoredGame
from sirag.web.hosting import damage
from sirag.web.hosting.backup_folder import kept_backups
from sirag.web.hosting.schema import missing_migrations
from sirag.web.wordlists import store

_LEAST_FREE_MEGABYTES = 500


class Remark(NamedTuple):
    sentence: str
    is_fault: bool = True
    """Otherwise it is only advice."""


def examine() -> list[Remark]:
    return [*_language(), *_folder(), *_address(), *_mail(), *_data()]


def _language() -> Iterator[Remark]:
    chosen = os.environ.get("SIRAG_LANG", "").strip().lower()
    if chosen and not chosen.startswith(LANGUAGES):
        yield Remark(_("SIRAG_LANG must be ro or en."))


def _folder() -> Iterator[Remark]:
    try:
        tempfile.TemporaryFile(dir=settings.DATA).close()
    except OSError:
        yield Remark(_("Nothing can be written in %(folder)s.", folder=settings.DATA))
    free = shutil.disk_usage(settings.DATA).free // MEGABYTE
    if free < _LEAST_FREE_MEGABYTES:
        yield Remark(_("Only %(free)d MB are free on the data's disk.", free=free))


def _address() -> Iterator[Remark]:
    url = settings.PUBLIC_URL
    if not url:
        yield Remark(_("SIRAG_URL is not set, so links work only here or on this network."), False)
        return
    if not url.startswith("https:"):
        yield Remark(_("SIRAG_URL is not https, so links and passwords travel unprotected."))
    else:
        problems = checks.run_checks(include_deployment_checks=True)
        yield from (Remark(one.msg) for one in problems if not one.is_silenced())
    try:
        urllib.request.urlopen(f"{url}/healthz", timeout=10).close()
    except (OSError, HTTPException) as error:
        yield Remark(_("Sirag doesn't answer at %(url)s (%(cause)s).", url=url, cause=error))


def _mail() -> Iterator[Remark]:
    if not settings.EMAIL_HOST:
        sentence = _("No mail server is set (SIRAG_SMTP_HOST), so notices appear only in the app.")
        yield Remark(sentence, False)
        return
    if fault := fault_in_settings():
        yield Remark(fault)
        return
    try:
        with mail.get_connection():
            pass
    except (OSError, UnicodeError) as error:
        yield Remark(_("The mail server doesn't let Sirag in (%(cause)s).", cause=error))


def _data() -> Iterator[Remark]:
    if damage.is_damaged():
        yield Remark(str(damage.Damaged()))
        return
    if missing_migrations():
        yield Remark(
            _("The tables are missing or old; “sirag serve” brings them up to date."), False
        )
        return
    now = timezone.now()
    if StoredGame.objects.filter(due_at__lt=now - timedelta(hours=1)).exists():
        yield Remark(_("Reminders are overdue, so “sirag serve” seems not to be running."))
    if last := held_up().last():
        count = ngettext(
            "%(num)d message could not leave.",
            "%(num)d messages could not leave.",
            held_up().count(),
        )
        cause = _("The last cause: %(cause)s", cause=last.cause)
        yield Remark(f"{count} {cause}")
    two_days_ago = now - timedelta(days=2)
    is_backed_up = any(path.stat().st_mtime > two_days_ago.timestamp() for path in kept_backups())
    if not is_backed_up and StoredGame.objects.filter(created_at__lt=two_days_ago).exists():
        yield Remark(_("There is no backup from the last two days."))
    if not Account.objects.filter(is_owner=True).exists():
        sentence = _(
            "There is no account yet. Open the set-up link that Sirag printed when it started."
        )
        yield Remark(sentence, False)
    if not store.usual():
        yield Remark(_("The official word list has not been added, so no word is refused."), False)
