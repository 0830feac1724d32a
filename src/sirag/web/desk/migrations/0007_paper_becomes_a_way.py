from typing import Any

from django.db import migrations


def fill(apps: Any, _editor: Any) -> None:
    for model in ("Contest", "Entry"):
        apps.get_model("desk", model).objects.filter(on_paper=True).update(way="paper")
    # So that the photos which were handed in before are read too.
    photographed = apps.get_model("desk", "Photo").objects.values_list(
        "pairing__round__contest", "pairing"
    )
    for contest, pairing in set(photographed):
        apps.get_model("desk", "Folder").objects.create(
            contest_id=contest, pairing_id=pairing, revision=1
        )


class Migration(migrations.Migration):
    dependencies = [("desk", "0006_ways_of_playing")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
