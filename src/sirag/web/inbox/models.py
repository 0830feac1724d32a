"""What only the inbox needs. Deleting a folder of the desk deletes these rows too."""

from django.db import models

from sirag.web.desk.models import Folder
from sirag.web.games.models import Role


class Snapshot(models.Model):
    """A child's photo, between reading it and their confirming its scores."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="snapshots")
    sender = models.CharField(max_length=7, choices=Role)
    jpeg = models.BinaryField()
    at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"snapshot {self.pk}"
