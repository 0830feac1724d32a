from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notices", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("turn", "Turn"),
                    ("request", "Request"),
                    ("answer", "Answer"),
                    ("end", "End"),
                    ("result", "Result"),
                    ("ruling", "Ruling"),
                    ("mediation", "Mediation"),
                    ("late", "Late"),
                    ("call", "Call"),
                    ("silence", "Silence"),
                    ("sheet", "Sheet"),
                ],
                max_length=10,
            ),
        ),
    ]
