from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0019_contests_from_sheets"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="results_reported",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
