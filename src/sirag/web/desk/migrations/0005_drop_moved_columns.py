import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("desk", "0004_contacts_become_channels")]

    operations = [
        migrations.RemoveField("contest", "arbiters"),
        migrations.RemoveField("contest", "mail_key"),
        migrations.RemoveField("entry", "mail_key"),
        migrations.RemoveField("entry", "mailed_at"),
        migrations.RemoveField("pairing", "handed_scores"),
        migrations.RemoveField("pairing", "is_disputed"),
        migrations.RemoveField("pairing", "accepted_version"),
        migrations.AlterField(
            "contest",
            "panel",
            models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="accounts.panel"
            ),
        ),
        migrations.AlterField(
            "contest",
            "recipient",
            models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="channels.recipient",
            ),
        ),
    ]
