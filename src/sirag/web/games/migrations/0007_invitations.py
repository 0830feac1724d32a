from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_practice_partner")]

    operations = [migrations.AddField("seat", "is_unclaimed", models.BooleanField(default=False))]
