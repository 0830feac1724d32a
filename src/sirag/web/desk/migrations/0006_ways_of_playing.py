import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

WAYS = [("paper", "Paper"), ("link", "Link"), ("server", "Server")]


class Migration(migrations.Migration):
    dependencies = [("desk", "0005_drop_moved_columns")]

    operations = [
        migrations.AddField(
            "contest", "way", models.CharField(choices=WAYS, default="server", max_length=6)
        ),
        migrations.AddField(
            "contest", "pocket_address", models.CharField(blank=True, max_length=120)
        ),
        migrations.AddField(
            "entry", "way", models.CharField(blank=True, choices=WAYS, max_length=6)
        ),
        migrations.AddField("entry", "sent_up_to", models.PositiveBigIntegerField(null=True)),
        migrations.CreateModel(
            name="Folder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("moves", models.PositiveSmallIntegerField(default=0)),
                ("scores", models.JSONField(null=True)),
                ("is_over", models.BooleanField(default=False)),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="folders",
                        to="desk.contest",
                    ),
                ),
                (
                    "pairing",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="desk.pairing",
                    ),
                ),
            ],
        ),
    ]
