from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("inbox", "0002_tables_for_the_desk"), ("desk", "0012_what_has_come_in")]

    moved = [migrations.DeleteModel(name) for name in ("Part", "Upload", "Piece", "Reading")]
    operations = [migrations.SeparateDatabaseAndState(state_operations=moved)]
