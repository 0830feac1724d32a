from collections import defaultdict
from typing import Any

from django.db import migrations, models


def number_namesakes(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("desk", "Entry").objects.using(schema_editor.connection.alias)
    by_name = defaultdict(list)
    for entry in entries.filter(is_erased=False).order_by("pk"):
        by_name[entry.contest_id, f"{entry.given} {entry.family}".strip()].append(entry.pk)
    for keys in by_name.values():
        for number, key in enumerate(keys if len(keys) > 1 else [], start=1):
            entries.filter(pk=key).update(tag=str(number))


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0009_planned_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="tag",
            field=models.CharField(blank=True, max_length=18),
        ),
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
    ]
