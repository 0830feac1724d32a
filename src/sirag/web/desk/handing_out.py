"""A player's personal link, as a message and as an e-mail."""

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from sirag.language import _
from sirag.web.desk.actions.contests import lock
from sirag.web.desk.models import Contest, Entry
from sirag.web.links import absolute
from sirag.web.notices.models import Letter


def link_message(entry: Entry, address: str) -> str:
    """`address` is where Sirag is reached."""
    return _(
        "Hello! This is the personal link of %(name)s for “%(contest)s”. "
        "It opens all their games, so don't pass it on: %(link)s",
        name=entry,
        contest=entry.contest.name,
        link=address + entry.get_absolute_url(),
    )


@transaction.atomic
def mail_links(contest: Contest) -> int:
    """To those who have an address and have not had their link. Gives how many."""
    lock(contest)
    waiting = contest.entries.filter(mailed_at=None, has_withdrawn=False).exclude(email="")
    with_games = set(contest.seats.values_list("mail_key", flat=True))
    letters = []
    for entry in waiting:
        paragraphs = [link_message(entry, absolute(""))]
        if entry.mail_key in with_games:
            link = absolute(reverse("verify", args=[entry.mail_key]))
            paragraphs.append(_("To be told by e-mail when it is their turn: %(link)s", link=link))
        subject = f"{contest.name}: {entry}"
        letters.append(Letter(to=entry.email, subject=subject, body="\n\n".join(paragraphs)))
    Letter.objects.bulk_create(letters)
    return waiting.update(mailed_at=timezone.now())
