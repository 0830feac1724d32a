from django.apps.registry import Apps
from django.db import migrations, models


def settle_finished_practice(apps: Apps, _editor: object) -> None:
    games = apps.get_model("games", "StoredGame").objects
    games.filter(practice_level__gt=0, phase_name="confirming").update(phase_name="")


class Migration(migrations.Migration):
    dependencies = [("games", "0005_added_arbiters")]

    operations = [
        migrations.AddField(
            "storedgame", "practice_partner", models.CharField(default="B", max_length=1)
        ),
        migrations.RunPython(settle_finished_practice, migrations.RunPython.noop),
    ]
