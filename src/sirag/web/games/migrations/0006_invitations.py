from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_added_arbiters")]

    operations = [migrations.AddField("seat", "is_unclaimed", models.BooleanField(default=False))]
