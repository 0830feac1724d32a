from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("notices", "0002_sheet_set_aside"), ("desk", "0004_contacts_become_channels")]

    operations = [migrations.DeleteModel("Letter")]
