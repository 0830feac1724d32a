from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("inbox", "0001_initial")]

    operations = [
        migrations.AlterModelTable(name, f"desk_{name}")
        for name in ("upload", "part", "piece", "reading")
    ]
