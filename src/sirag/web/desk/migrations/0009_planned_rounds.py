from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0008_drop_paper_ticks"),
    ]

    operations = [
        migrations.AddField(
            model_name="pairing",
            name="is_drawn",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="choices",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="round",
            name="is_planned",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="own_last_day",
            field=models.DateField(null=True),
        ),
    ]
