"""Exporting and erasing one child."""

import io
import json
import zipfile
from dataclasses import asdict

from django.db import transaction

from sirag.notation import write_game_file
from sirag.web.desk import letters
from sirag.web.desk.actions import players
from sirag.web.desk.actions.contests import forget_prints
from sirag.web.desk.models import Entry, Photo
from sirag.web.games.models import Event, EventKind
from sirag.web.games.state import State
from sirag.web.games.story import tell


def export(entry: Entry) -> bytes:
    """A zip of all that is stored about the child."""
    facts = asdict(entry.entrant) | {
        "contest": entry.contest.name,
        "consent_day": entry.consent_day,
        "on_paper": entry.on_paper,
        "has_withdrawn": entry.has_withdrawn,
        "contacts_left_in_games": list(entry.seats.values("email", "phone").distinct()),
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
    return packed.getvalue()


@transaction.atomic
def erase(entry: Entry) -> None:
    """The partners keep their games and results, without the name. Archived standings stay."""
    is_archived = entry.contest.is_archived
    games = list(entry.pairings.values_list("game_id", flat=True))
    _strike_reasons(games)
    if not is_archived:
        players.withdraw(entry)
    letters.forget_about(entry)
    Photo.objects.filter(pairing__game__in=games).delete()
    if not (games or is_archived):
        forget_prints(entry.contest)
        entry.delete()
        return
    entry.chosen_group, entry.is_erased = entry.group, True
    entry.given = entry.family = entry.club = entry.email = entry.phone = ""
    entry.born = entry.consent_day = None
    players.save(entry, changed=["email"])
    entry.seats.update(phone="")
    players.replace_link(entry)


def _strike_reasons(games: list[str]) -> None:
    """The one place where an event is rewritten: a reason may tell of the child."""
    for event in Event.objects.filter(game__in=games, kind=EventKind.RULED):
        event.facts["reason"] = ""
        event.save(update_fields=["facts"])
