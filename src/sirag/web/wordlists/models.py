from django.db import models
from django.utils import timezone


class StoredList(models.Model):
    name = models.CharField(primary_key=True, max_length=80)
    digest = models.CharField(max_length=64)
    packed = models.BinaryField()
    for_all = models.BooleanField(default=True)
    """Whether games outside a contest may get it."""
    added_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
