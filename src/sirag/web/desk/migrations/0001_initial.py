import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import sirag.web.links


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("age_limits", models.JSONField(default=list)),
                ("word_list", models.CharField(blank=True, max_length=80)),
                ("may_look_up", models.BooleanField(default=True)),
                ("on_paper", models.BooleanField(default=False)),
                ("remind_after", models.PositiveSmallIntegerField(default=2)),
                ("alert_after", models.PositiveSmallIntegerField(default=5)),
                ("least_spread", models.PositiveSmallIntegerField(default=50)),
                ("arbiter_name", models.CharField(max_length=60)),
                ("arbiter_phone", models.CharField(blank=True, max_length=20)),
                ("arbiter_email", models.EmailField(blank=True, max_length=254)),
                ("mail_key", models.CharField(default=sirag.web.links.new_token, max_length=22)),
                ("sends_digest", models.BooleanField(default=True)),
                ("digest_day", models.DateField(default=datetime.date(1, 1, 1))),
                ("is_public", models.BooleanField(default=False)),
                (
                    "public_token",
                    models.CharField(default=sirag.web.links.new_token, max_length=22, unique=True),
                ),
                ("is_archived", models.BooleanField(default=False)),
                (
                    "arbiters",
                    models.ManyToManyField(related_name="contests", to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("given", models.CharField(max_length=60)),
                ("family", models.CharField(blank=True, max_length=60)),
                ("born", models.PositiveSmallIntegerField(null=True)),
                ("club", models.CharField(blank=True, max_length=100)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("phone", models.CharField(blank=True, max_length=20)),
                ("chosen_group", models.PositiveSmallIntegerField(null=True)),
                ("on_paper", models.BooleanField(default=False)),
                ("consent_day", models.DateField(null=True)),
                ("has_withdrawn", models.BooleanField(default=False)),
                ("is_erased", models.BooleanField(default=False)),
                (
                    "token",
                    models.CharField(default=sirag.web.links.new_token, max_length=22, unique=True),
                ),
                ("mail_key", models.CharField(default=sirag.web.links.new_token, max_length=22)),
                ("mailed_at", models.DateTimeField(null=True)),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="desk.contest",
                    ),
                ),
            ],
            options={
                "ordering": ["family", "given", "id"],
            },
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("string", models.CharField(blank=True, max_length=100)),
                ("fairness", models.JSONField(null=True)),
                ("handed_scores", models.JSONField(null=True)),
                ("is_disputed", models.BooleanField(default=False)),
                ("accepted_version", models.PositiveIntegerField(null=True)),
                (
                    "a",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="desk.entry",
                    ),
                ),
                (
                    "b",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="desk.entry",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="games.storedgame",
                    ),
                ),
            ],
            options={
                "ordering": ["round_id", "id"],
            },
        ),
        migrations.CreateModel(
            name="Photo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("jpeg", models.BinaryField()),
                ("sender", models.CharField(max_length=7)),
                ("scores", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "pairing",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="photos",
                        to="desk.pairing",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("has_started", models.BooleanField(default=False)),
                ("remarks", models.JSONField(default=list)),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="desk.contest",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="pairing",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pairings",
                to="desk.round",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("contest", "number"), name="rounds_in_order"
            ),
        ),
    ]
