import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("desk", "0001_initial"), ("games", "0003_phases")]

    operations = [
        migrations.AddField(
            "contest",
            "panel",
            models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="accounts.panel",
            ),
        ),
        migrations.AddField(
            "contest",
            "recipient",
            models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="channels.recipient",
            ),
        ),
        migrations.AddField(
            "entry",
            "recipient",
            models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="channels.recipient",
            ),
        ),
    ]
