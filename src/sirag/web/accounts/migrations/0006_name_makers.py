from django.apps.registry import Apps
from django.db import migrations, models


def name_makers(apps: Apps, _editor: object) -> None:
    """A contest's maker was its first arbiter."""
    panels = apps.get_model("accounts", "Panel")
    first = panels.arbiters.through.objects.filter(panel=models.OuterRef("pk")).order_by("pk")
    panels.objects.update(maker=models.Subquery(first.values("account")[:1]))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_disabled_accounts_and_makers")]

    operations = [migrations.RunPython(name_makers)]
