import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_rematches"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="invitation",
            field=models.CharField(blank=True, max_length=22, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="wanted_token",
            field=models.CharField(blank=True, max_length=22, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="round_number",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="event",
            name="kind",
            field=models.CharField(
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
                    ("appointed", "Appointed"),
                    ("welcomed", "Welcomed"),
                    ("dismissed", "Dismissed"),
                    ("handed_in", "Handed In"),
                    ("set_aside", "Set Aside"),
                    ("accepted", "Accepted"),
                    ("archived", "Archived"),
                    ("rematched", "Rematched"),
                    ("left", "Left"),
                    ("returned", "Returned"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="FormerToken",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=22, unique=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_tokens",
                        to="games.seat",
                    ),
                ),
            ],
        ),
    ]
