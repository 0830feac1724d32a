from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("desk", "0018_children_across_contests")]

    operations = [
        migrations.AddField("contest", "is_from_sheets", models.BooleanField(default=False)),
        migrations.AddField("contest", "given_strings", models.JSONField(default=list)),
        migrations.AddField("entry", "came_with_a_game", models.BooleanField(default=False)),
        migrations.AddField("piece", "outline", models.JSONField(null=True)),
        migrations.AddField("piece", "names_jpeg", models.BinaryField(default=b"")),
        migrations.AddField("piece", "is_apart", models.BooleanField(default=False)),
        migrations.AddField("piece", "awaits_retry", models.BooleanField(default=False)),
    ]
