from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="storedgame",
            name="practice_awaited",
        ),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(("practice_level__gt", 0)),
                fields=["awaited"],
                name="partner_awaited",
            ),
        ),
    ]
