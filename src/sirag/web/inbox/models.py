"""All of these hang on a folder of the desk, so they go when the desk deletes that."""

from django.db import models
from django.utils import timezone

from sirag.rules import Player
from sirag.web.desk.models import Folder
from sirag.web.games.models import Role

NAME_LENGTH = 120


class Upload(models.Model):
    """A file as it was given. It may hold a whole conversation, so it goes once it is read."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=NAME_LENGTH)
    size = models.PositiveBigIntegerField()
    is_whole = models.BooleanField(default=False)
    percent = models.PositiveSmallIntegerField(default=0)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"upload {self.pk}"


class Part(models.Model):
    """A large file is written in parts, so that no move has to wait for it."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"part {self.pk}"


class Piece(models.Model):
    """What is kept of a file for one game: a photo, or a copy of the moves, or only a problem."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="pieces")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, db_index=True)
    """Of what is kept, so that the same file dropped twice is kept once."""
    is_photo = models.BooleanField(default=False)
    jpeg = models.BinaryField(default=b"")
    copy = models.JSONField(null=True)
    string = models.CharField(max_length=100, blank=True)
    problem = models.TextField(blank=True)
    """Why it is not filed."""
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"piece {self.pk}"


class Reading(models.Model):
    """What a folder's photos and copies say together."""

    folder = models.OneToOneField(Folder, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()
    """The folder's, when it was read."""
    version = models.PositiveIntegerField(default=0)
    """The game's."""
    copy = models.JSONField(null=True)
    """Empty once all has been taken out of the folder."""
    problems = models.JSONField(default=list)
    unknown_words = models.JSONField(default=list)
    confirmed = models.JSONField(null=True)
    """Empty unless the game came by link."""
    is_seen = models.BooleanField(default=False)
    """The arbiter has dealt with it."""
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"reading {self.pk}"

    @property
    def confirmations(self) -> dict[Player, bool]:
        """True where that is only reported."""
        return {Player(seat): reported for seat, reported in (self.confirmed or {}).items()}


class Snapshot(models.Model):
    """A child's photo, between reading it and their confirming its scores."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="snapshots")
    sender = models.CharField(max_length=7, choices=Role)
    jpeg = models.BinaryField()
    at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"snapshot {self.pk}"
