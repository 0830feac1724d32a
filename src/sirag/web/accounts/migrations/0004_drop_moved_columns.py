import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_panels_and_recipients"),
        ("desk", "0004_contacts_become_channels"),
    ]

    operations = [
        migrations.RemoveField("invitation", "contest"),
        migrations.RemoveField("account", "language"),
        migrations.AlterField(
            "account",
            "recipient",
            models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="channels.recipient",
            ),
        ),
    ]
