from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0003_phases"), ("desk", "0004_contacts_become_channels")]

    operations = [
        migrations.RemoveField("storedgame", "viewable"),
        migrations.RemoveField("seat", "email"),
        migrations.RemoveField("seat", "wants_mail"),
        migrations.RemoveField("seat", "mail_key"),
        migrations.RemoveField("seat", "language"),
    ]
