from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0014_telling_partners"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="upload",
            name="percent",
        ),
        migrations.AddField(
            model_name="upload",
            name="done",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="upload",
            name="finds",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="upload",
            name="strays",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="upload",
            name="total",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
