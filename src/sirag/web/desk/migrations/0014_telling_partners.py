from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0013_readings_hold_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="pairing",
            name="fate_told",
            field=models.CharField(
                blank=True,
                choices=[
                    ("unknown", "Unknown"),
                    ("won", "Won"),
                    ("stands", "Stands"),
                    ("waits", "Waits"),
                ],
                max_length=7,
            ),
        ),
    ]
