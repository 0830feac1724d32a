from django.db import models
from django.utils import timezone


class Job(models.Model):
    key = models.CharField(primary_key=True, max_length=120)
    kind = models.CharField(max_length=20)
    facts = models.JSONField()
    language = models.CharField(max_length=2)
    asked_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    """When a worker may take it up. Empty once it has ended."""
    attempts = models.PositiveSmallIntegerField(default=0)
    percent = models.PositiveSmallIntegerField(default=0)
    result = models.BinaryField(null=True)
    """Of one that is megabytes long, only the beginning: see `whole_result`."""

    def __str__(self) -> str:
        return self.key

    @property
    def has_failed(self) -> bool:
        return self.due_at is None and self.result is None

    def whole_result(self) -> bytes:
        rest = self.parts.order_by("pk").values_list("data", flat=True)
        return b"".join([self.result or b"", *rest])


class ResultPart(models.Model):
    """A long result is written and deleted in parts, so that no move has to wait for it."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"part {self.pk}"
