from django.db import models


class Tally(models.Model):
    """How often someone has done one of the things that `rates` counts."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
