from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_drop_moved_columns")]

    operations = [migrations.AddField("seat", "is_unclaimed", models.BooleanField(default=False))]
