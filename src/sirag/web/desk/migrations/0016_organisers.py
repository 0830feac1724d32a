from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0015_progress_of_uploads"),
    ]

    operations = [
        migrations.AddField(
            model_name="contest",
            name="organiser",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.CreateModel(
            name="Logo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("jpeg", models.BinaryField()),
                (
                    "contest",
                    models.OneToOneField(
                        on_delete=models.CASCADE, related_name="+", to="desk.contest"
                    ),
                ),
            ],
        ),
    ]
