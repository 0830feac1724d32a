"""Readings that wait for the arbiter are made again, since fewer may be accepted by one press."""

from typing import Any

from django.db import migrations
from django.db.models import F


def read_again(apps: Any, _editor: Any) -> None:
    waiting = apps.get_model("inbox", "Reading").objects.filter(is_seen=False)
    folders = apps.get_model("desk", "Folder").objects.filter(pk__in=waiting.values("folder"))
    folders.update(revision=F("revision") + 1)


class Migration(migrations.Migration):
    dependencies = [("inbox", "0001_initial")]

    operations = [migrations.RunPython(read_again, migrations.RunPython.noop)]
