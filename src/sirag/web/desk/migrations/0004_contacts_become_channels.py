"""Addresses become channels, under the keys that old e-mails carry; letters become deliveries."""

import re
from typing import Any

from django.db import migrations


class _Mover:
    def __init__(self, apps: Any) -> None:
        def rows(label: str) -> Any:
            return apps.get_model(label).objects

        self.accounts, self.seats = rows("accounts.Account"), rows("games.Seat")
        self.contests, self.entries = rows("desk.Contest"), rows("desk.Entry")
        self.recipients, self.channels = rows("channels.Recipient"), rows("channels.Channel")
        self.letters, self.deliveries = rows("notices.Letter"), rows("channels.Delivery")

    def recipient(
        self, seats: Any, filed: str = "", key: str = "", consent: str = "unasked"
    ) -> Any:
        """One for all these seats, with the address on file and any that were typed in at them."""
        languages = seats.exclude(language="").values_list("language", flat=True)
        recipient = self.recipients.create(language=languages.first() or "")
        if filed:
            for seat in seats.filter(mail_key=key).order_by("wants_mail"):
                is_stopped = consent == "given" and not seat.wants_mail
                consent = "given" if seat.wants_mail else "withdrawn" if is_stopped else consent
            recipient.channels.create(address=filed, key=key, is_on_file=True, consent=consent)
        for seat in seats.exclude(mail_key__in=("", key)).exclude(email=""):
            facts = {"address": seat.email, "is_on_file": seat.role == "arbiter"}
            facts["consent"] = "given" if seat.wants_mail else "asked"
            self.channels.get_or_create(key=seat.mail_key, defaults={"owner": recipient, **facts})
        seats.update(recipient=recipient)
        return recipient

    def move_addresses(self) -> None:
        for account in self.accounts.all():
            account.recipient = self.recipients.create(language=account.language)
            account.recipient.channels.create(address=account.email, is_on_file=True)
            account.save()
        for contest in self.contests.all():
            seats = self.seats.filter(game__panel=contest.panel, role="arbiter")
            consent = "withdrawn" if contest.is_archived else "given"
            contest.recipient = self.recipient(
                seats, contest.arbiter_email, contest.mail_key, consent
            )
            contest.save()
        for entry in self.entries.filter(is_erased=False, contest__is_archived=False):
            seats = self.seats.filter(role="A", game__pairing__a=entry)
            seats |= self.seats.filter(role="B", game__pairing__b=entry)
            entry.recipient = self.recipient(seats, entry.email, entry.mail_key)
            entry.save()
        for key in list(
            self.seats.filter(game__panel=None).exclude(email="").values_list("pk", flat=True)
        ):
            self.recipient(self.seats.filter(pk=key))

    def move_letters(self) -> None:
        for letter in self.letters.all():
            kind, channels, about = self._subject_of(letter)
            for channel in channels.filter(address=letter.to)[:1]:
                times = {"written_at": letter.written_at, "attempts": letter.attempts}
                channel.deliveries.create(key=letter.key, kind=kind, about=about, **times)
        for entry in self.entries.exclude(mailed_at=None):
            for channel in self.channels.filter(key=entry.mail_key).exclude(
                deliveries__kind="link"
            ):
                times = {"written_at": entry.mailed_at, "sent_at": entry.mailed_at, "due_at": None}
                channel.deliveries.create(kind="link", about=entry.pk, state="sent", **times)

    def _subject_of(self, letter: Any) -> tuple[str, Any, int]:
        """A letter that has no notice is known by the link in it."""
        if notice := letter.notice:
            return "notice", self.channels.filter(key=notice.seat.mail_key), notice.pk
        link = re.search(r"/(p|mail|desk|password)/(\w+)/", letter.body)
        of_accounts = self.channels.filter(owner__in=self.accounts.values("recipient"))
        match link.groups() if link else ():
            case ("p", token) if entry := self.entries.filter(token=token).first():
                return "link", self.channels.filter(key=entry.mail_key), entry.pk
            case ("mail", key):
                return "consent", self.channels.filter(key=key), 0
            case ("desk" | "password" as page, number) if number.isdecimal():
                return "digest" if page == "desk" else page, of_accounts, int(number)
        return "", self.channels.none(), 0


def move(apps: Any, editor: Any) -> None:
    mover = _Mover(apps)
    mover.move_addresses()
    mover.move_letters()
    # PostgreSQL alters no table while checks of its rows are pending, and a restore goes on to do so.
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("desk", "0003_standings_become_events")]

    operations = [migrations.RunPython(move)]
