import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import sirag.web.links


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("request", "Request"),
                            ("answer", "Answer"),
                            ("end", "End"),
                            ("result", "Result"),
                            ("ruling", "Ruling"),
                            ("mediation", "Mediation"),
                            ("late", "Late"),
                            ("call", "Call"),
                            ("silence", "Silence"),
                        ],
                        max_length=10,
                    ),
                ),
                ("about", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "key",
                    models.CharField(
                        default=sirag.web.links.new_token,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("to", models.EmailField(max_length=254)),
                ("subject", models.CharField(max_length=400)),
                ("body", models.TextField()),
                ("unsubscribe", models.URLField(blank=True, max_length=400)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "notice",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.CASCADE, to="notices.notice"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(fields=("seat", "kind", "about"), name="told_once"),
        ),
    ]
