import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_index_only_practice_games"),
        ("accounts", "0003_panels_and_recipients"),
    ]

    operations = [
        migrations.RenameField("storedgame", "summary", "summary_json"),
        migrations.AddField(
            "storedgame", "phase_name", models.CharField(blank=True, max_length=10)
        ),
        migrations.AddField("storedgame", "shares_string", models.BooleanField(default=False)),
        migrations.AddField("storedgame", "is_cancelled", models.BooleanField(default=False)),
        migrations.AddField("storedgame", "reminded_at", models.DateTimeField(null=True)),
        migrations.AddField(
            "storedgame",
            "panel",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="accounts.panel",
            ),
        ),
        migrations.AddField(
            "seat",
            "recipient",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="channels.recipient",
            ),
        ),
        migrations.AlterField(
            "event",
            "kind",
            models.CharField(
                choices=[
                    ("moved", "Moved"),
                    ("resigned", "Resigned"),
                    ("confirmed", "Confirmed"),
                    ("asked", "Asked"),
                    ("agreed", "Agreed"),
                    ("refused", "Refused"),
                    ("withdrew", "Withdrew"),
                    ("called", "Called"),
                    ("uncalled", "Uncalled"),
                    ("ruled", "Ruled"),
                    ("away", "Away"),
                    ("back", "Back"),
                    ("said", "Said"),
                    ("seated", "Seated"),
                    ("handed_in", "Handed In"),
                    ("set_aside", "Set Aside"),
                    ("accepted", "Accepted"),
                    ("archived", "Archived"),
                ],
                max_length=10,
            ),
        ),
    ]
