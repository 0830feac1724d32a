from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("desk", "0007_paper_becomes_a_way")]

    operations = [
        migrations.RemoveField("contest", "on_paper"),
        migrations.RemoveField("entry", "on_paper"),
    ]
