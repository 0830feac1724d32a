"""Exporting and erasing one child."""

import io
import json
import zipfile
from dataclasses import asdict

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal

from sirag.notation import write_game_file
from sirag.web.channels.models import Channel
from sirag.web.desk.actions import players
from sirag.web.desk.actions.erasure_marks import Erased, mark_erasure
from sirag.web.desk.actions.locking import forget_prints, locked_entry
from sirag.web.desk.actions.striking import strike
from sirag.web.desk.models import Entry, Photo, Way
from sirag.web.games.state import State
from sirag.web.games.story import tell
from sirag.web.storage import delete_in_batches

exporting = Signal()
"""Sent with a `pairing`, the open `archive` and its files' `name`, for higher layers."""


def export(entry: Entry) -> bytes:
    """A zip of all that is stored about the child."""
    facts = asdict(entry.entrant) | {
        "contest": entry.contest.name,
        "consent_day": entry.consent_day,
        "on_paper": entry.plays is Way.PAPER,
        "plays": entry.plays,
        "has_withdrawn": entry.has_withdrawn,
        "contacts_left_in_games": [
            *entry.seats.exclude(phone="").values("phone").distinct(),
            *Channel.objects.filter(owner=entry.recipient_id).values(
                "transport", "address", "consent"
            ),
        ],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "player.json", json.dumps(facts, ensure_ascii=False, indent=1, default=str)
        )
        for pairing in entry.pairings:
            if not pairing.game:
                continue
            state, name = State.of(pairing.game), f"round-{pairing.round.number}"
            story = (f"{one.event.at:%Y-%m-%d} {tell(one, state.record)}" for one in state.history)
            archive.writestr(f"{name}.txt", write_game_file(state.record))
            archive.writestr(f"{name}-history.txt", "\n".join(story))
            for photo in pairing.photos.all():
                archive.writestr(f"{name}-photo-{photo.pk}.jpg", bytes(photo.jpeg))
            exporting.send(Entry, pairing=pairing, archive=archive, name=name)
    return packed.getvalue()


def erase(entry: Entry) -> None:
    """The partners keep their games and results, without the name. Archived standings stay."""
    with locked_entry(entry, when_archived=True) as entry:
        contest, games = entry.contest, list(entry.seats.values_list("game_id", flat=True))
        mark_erasure(Erased.CHILD, contest, entry)
        strike(entry)
        # What is not filed yet may be this child's too.
        folders = contest.folders.filter(Q(pairing__game__in=games) | Q(pairing=None))
        delete_in_batches(folders, 1)
        if not contest.is_archived:
            players.write_withdrawal(entry)
        delete_in_batches(Photo.objects.filter(pairing__game__in=games), 1)
        # Last, so that an erasure that was cut short can be asked for again.
        _erase_the_entry(entry, leaves_a_row=bool(games) or contest.is_archived or entry.is_paired)
        players.tell_namesakes_apart(contest)
        forget_prints(contest)


@transaction.atomic
def _erase_the_entry(entry: Entry, leaves_a_row: bool) -> None:
    players.write_new_links(entry)
    if entry.recipient:
        entry.recipient.delete()
        entry.recipient = None
    if not leaves_a_row:
        entry.delete()
        return
    texts = dict.fromkeys(("given", "family", "tag", "club", "email", "phone"), "")
    others = {"born": None, "consent_day": None, "chosen_group": entry.group, "is_erased": True}
    players.write_changes(entry, {**texts, **others})
