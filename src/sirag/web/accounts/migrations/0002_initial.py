import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("desk", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="contest",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, to="desk.contest"
            ),
        ),
    ]
