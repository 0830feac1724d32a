from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0010_invitations_apart_from_seats")]

    operations = [migrations.RemoveIndex("storedgame", "partner_awaited")]
