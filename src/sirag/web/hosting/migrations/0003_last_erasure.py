from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("hosting", "0002_tallies"),
    ]

    operations = [
        migrations.CreateModel(
            name="LastErasure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=22)),
            ],
        ),
    ]
