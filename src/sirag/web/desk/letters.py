"""Taking back a contest's e-mails that have not left yet."""

import re
from collections.abc import Iterable
from datetime import date

from django.db.models import QuerySet

from sirag.web.desk.models import Contest, Entry
from sirag.web.links import TokenConverter
from sirag.web.notices.models import Letter


def digests(contest: Contest) -> QuerySet[Letter]:
    return Letter.objects.filter(notice=None, body__contains=contest.get_absolute_url())


def forget_all(contest: Contest) -> None:
    Letter.objects.filter(notice__seat__in=contest.seats).delete()
    digests(contest).delete()
    tokens = contest.entries.values_list("token", flat=True)
    _forget_with([*tokens, *contest.seats.values_list("mail_key", flat=True)])


def forget_about(entry: Entry) -> None:
    """All that may name the child. A digest is written again, from the names as they are then."""
    addresses = {entry.email, *entry.seats.values_list("email", flat=True)}
    Letter.objects.filter(notice__seat__game__in=entry.seats.values("game")).delete()
    if digests(entry.contest).delete()[0]:
        Contest.objects.filter(pk=entry.contest_id).update(digest_day=date.min)
    Letter.objects.filter(notice=None, to__in=addresses, body__contains=str(entry)).delete()
    _forget_with([entry.token, *entry.seats.values_list("mail_key", flat=True)])


def _forget_with(tokens: Iterable[str]) -> None:
    """A letter that has no notice is known by the link in it."""
    known = set(tokens)
    for key, body in Letter.objects.filter(notice=None).values_list("key", "body"):
        if known.intersection(re.findall(f"/({TokenConverter.regex})/", body)):
            Letter.objects.filter(pk=key).delete()
