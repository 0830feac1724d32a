"""An invitation is no longer its seat's token. One that was used stays so, for its guest's sake."""

from typing import Any

from django.db import migrations, models

from sirag.web.links import new_token


def part_invitations_from_seats(apps: Any, _schema: Any) -> None:
    for seat in apps.get_model("games", "Seat").objects.filter(is_unclaimed=True):
        seat.invitation, seat.token, seat.name = seat.token, new_token(), ""
        seat.save()


def copy_rounds(apps: Any, _schema: Any) -> None:
    pairings = apps.get_model("desk", "Pairing").objects.filter(game=models.OuterRef("pk"))
    number = models.Subquery(pairings.values("round__number"))
    apps.get_model("games", "StoredGame").objects.update(round_number=number)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_invitations_and_rounds"), ("desk", "0001_initial")]

    operations = [
        migrations.RunPython(part_invitations_from_seats),
        migrations.RunPython(copy_rounds),
    ]
