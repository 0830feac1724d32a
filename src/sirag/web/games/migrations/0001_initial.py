import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import sirag.web.games.models
import sirag.web.links


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="StoredGame",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=sirag.web.games.models.new_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("string", models.CharField(max_length=100)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("first_day", models.DateField(default=django.utils.timezone.localdate)),
                ("last_day", models.DateField(null=True)),
                ("word_list", models.CharField(blank=True, max_length=80)),
                ("practice_level", models.PositiveSmallIntegerField(default=0)),
                ("contest_name", models.CharField(blank=True, max_length=200)),
                ("remind_after", models.PositiveSmallIntegerField(default=2)),
                ("alert_after", models.PositiveSmallIntegerField(default=5)),
                ("may_look_up", models.BooleanField(default=True)),
                ("viewable", models.BooleanField(default=True)),
                ("opening", models.CharField(db_index=True, max_length=14)),
                ("event_count", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("over", "Over"),
                            ("confirmed", "Confirmed"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("awaited", models.CharField(blank=True, max_length=2)),
                ("summary", models.JSONField(default=dict)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["practice_level", "awaited"], name="practice_awaited")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("A", "A"),
                            ("B", "B"),
                            ("arbiter", "Arbiter"),
                            ("viewer", "Viewer"),
                        ],
                        max_length=7,
                    ),
                ),
                (
                    "token",
                    models.CharField(default=sirag.web.links.new_token, max_length=22, unique=True),
                ),
                ("name", models.CharField(blank=True, max_length=121)),
                ("on_paper", models.BooleanField(default=False)),
                ("phone", models.CharField(blank=True, max_length=20)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("wants_mail", models.BooleanField(default=False)),
                ("mail_key", models.CharField(blank=True, db_index=True, max_length=22)),
                ("language", models.CharField(blank=True, max_length=2)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.storedgame",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "role"), name="one_seat_a_role")
                ],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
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
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("A", "A"),
                            ("B", "B"),
                            ("arbiter", "Arbiter"),
                            ("viewer", "Viewer"),
                        ],
                        max_length=7,
                    ),
                ),
                ("reported", models.BooleanField(default=False)),
                ("facts", models.JSONField(default=dict)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.storedgame",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="events_in_order")
                ],
            },
        ),
    ]
