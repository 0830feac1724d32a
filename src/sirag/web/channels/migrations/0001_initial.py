import datetime

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import sirag.web.links


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Recipient",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(blank=True, max_length=2)),
            ],
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="channels",
                        to="channels.recipient",
                    ),
                ),
                (
                    "transport",
                    models.CharField(choices=[("mail", "Mail")], default="mail", max_length=10),
                ),
                ("address", models.TextField()),
                ("is_on_file", models.BooleanField(default=False)),
                (
                    "consent",
                    models.CharField(
                        choices=[
                            ("unasked", "Unasked"),
                            ("asked", "Asked"),
                            ("given", "Given"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="unasked",
                        max_length=10,
                    ),
                ),
                (
                    "key",
                    models.CharField(default=sirag.web.links.new_token, max_length=22, unique=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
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
                (
                    "channel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="channels.channel",
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("about", models.PositiveBigIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("cause", models.CharField(blank=True, max_length=300)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True,
                        default=datetime.datetime(2000, 1, 1, 0, 0, tzinfo=datetime.UTC),
                        null=True,
                    ),
                ),
                ("sent_at", models.DateTimeField(null=True)),
            ],
        ),
    ]
