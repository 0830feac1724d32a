from collections import defaultdict
from hashlib import sha256
from typing import Any

from django.db import migrations
from django.db.models import Q

from sirag.rules.tiles import plain


def number_instead(apps: Any, schema_editor: Any) -> None:
    """A namesake's year of birth went to their partners, as a part of their name."""
    alias = schema_editor.connection.alias
    entries, seats, jobs = (
        apps.get_model(label).objects.using(alias)
        for label in ("desk.Entry", "games.Seat", "jobs.Job")
    )
    by_name = defaultdict(list)
    for entry in entries.exclude(tag="").order_by("pk"):
        name = plain(f"{entry.given} {entry.family}").casefold().strip()
        by_name[entry.contest_id, name].append(entry)
    for (contest, _name), namesakes in by_name.items():
        if any(str(entry.born) in entry.tag for entry in namesakes):
            for number, entry in enumerate(namesakes, start=1):
                _rename_seats(seats, entry, number)
                entries.filter(pk=entry.pk).update(tag=str(number))
            # What has been printed, and waits to be downloaded.
            jobs.filter(key__startswith=f"contest-{contest}-").delete()


def _rename_seats(seats: Any, entry: Any, number: int) -> None:
    """In the contest's games, in their rematches, and in the rematches of those."""
    as_red, as_blue = Q(role="A", game__pairing__a=entry), Q(role="B", game__pairing__b=entry)
    for seat in list(seats.filter(as_red | as_blue)):
        name = seat.name.removesuffix(f" ({entry.tag})") + f" ({number})"
        game, role = seat.game_id, seat.role
        while seats.filter(game=game, role=role).update(name=name):
            game = sha256(f"rematch {game}".encode()).hexdigest()[: len(game)]
            role = "B" if role == "A" else "A"


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0010_namesakes"),
        ("games", "0008_rematches"),
        ("jobs", "0002_result_parts"),
    ]

    operations = [migrations.RunPython(number_instead, migrations.RunPython.noop)]
