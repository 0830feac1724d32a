from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("desk", "0016_organisers")]

    operations = [
        migrations.AddField("entry", "is_named_in_full", models.BooleanField(default=False)),
    ]
