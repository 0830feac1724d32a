from typing import Any

from django.db import migrations, models

from sirag.web.links import new_token


def make_each_a_child_of_her_own(apps: Any, editor: Any) -> None:
    """Nothing tells who was copied from where, and a wrong guess would erase another child."""
    entries = apps.get_model("desk", "Entry").objects
    keys = [entries.model(pk=pk, child=new_token()) for pk in entries.values_list("pk", flat=True)]
    entries.bulk_update(keys, ["child"], batch_size=200)
    # PostgreSQL makes no index while checks of changed rows are pending.
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0017_names_in_full"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="child",
            field=models.CharField(db_index=True, default=new_token, max_length=22),
        ),
        migrations.RunPython(make_each_a_child_of_her_own, migrations.RunPython.noop),
    ]
