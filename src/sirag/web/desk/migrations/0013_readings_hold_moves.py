from typing import Any

from django.db import migrations, models


def read_again(apps: Any, _editor: Any) -> None:
    """The worker fills in the new columns of every reading that may still decide a result."""
    readings = apps.get_model("desk", "Reading").objects
    is_open = models.Q(is_seen=False) | models.Q(folder__pairing__game__status="playing")
    readings.filter(is_open).update(revision=0)


class Migration(migrations.Migration):
    dependencies = [("desk", "0012_what_has_come_in"), ("inbox", "0003_drop_moved_models")]

    operations = [
        migrations.AddField("entry", "placed_until", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("reading", "moves", models.JSONField(default=list)),
        migrations.AddField("reading", "resigner", models.CharField(max_length=1, blank=True)),
        migrations.AddField("reading", "scores", models.JSONField(null=True)),
        migrations.AddField("reading", "is_over", models.BooleanField(default=False)),
        *(migrations.RemoveField("folder", name) for name in ("moves", "scores", "is_over")),
        migrations.RunPython(read_again),
    ]
