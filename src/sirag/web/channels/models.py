from django.db import models
from django.utils import timezone

from sirag.web.jobs.sweeps import AT_ONCE
from sirag.web.links import TOKEN_LENGTH, new_token


class Recipient(models.Model):
    """Someone who can be written to. Deleting it deletes their addresses and all that waits."""

    language = models.CharField(max_length=2, blank=True)

    def __str__(self) -> str:
        return f"recipient {self.pk}"


class Transport(models.TextChoices):
    MAIL = "mail"
    PUSH = "push"


class Consent(models.TextChoices):
    """Whether a channel's owner wants notices on it."""

    UNASKED = "unasked"
    ASKED = "asked"
    GIVEN = "given"
    WITHDRAWN = "withdrawn"


class Channel(models.Model):
    owner = models.ForeignKey(Recipient, models.CASCADE, related_name="channels")
    transport = models.CharField(max_length=10, choices=Transport, default=Transport.MAIL)
    address = models.TextField()
    is_on_file = models.BooleanField(default=False)
    """From a roster, a contest's settings or an account, as opposed to typed in at a game."""
    consent = models.CharField(max_length=10, choices=Consent, default=Consent.UNASKED)
    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    """For the links that give and withdraw consent, which must open nothing else."""
    device = models.CharField(max_length=TOKEN_LENGTH, blank=True, db_index=True)
    """The browser that a push channel reaches."""
    keys = models.JSONField(default=dict)
    """That browser's, with which its notices are sealed."""

    def __str__(self) -> str:
        return f"{self.transport} channel {self.pk}"

    @property
    def last_delivery(self) -> "Delivery | None":
        return self.deliveries.order_by("written_at").last()


class DeliveryState(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"


class Delivery(models.Model):
    """A message to a channel. It holds no text: that is composed when it leaves."""

    key = models.CharField(primary_key=True, max_length=TOKEN_LENGTH, default=new_token)
    """Its Message-ID, so that one sent again after a crash is known for the same."""
    channel = models.ForeignKey(Channel, models.CASCADE, related_name="deliveries")
    kind = models.CharField(max_length=20)
    """Names its composer."""
    about = models.PositiveBigIntegerField()
    """The number of the row that it tells of."""
    state = models.CharField(max_length=10, choices=DeliveryState, default=DeliveryState.WAITING)
    cause = models.CharField(max_length=300, blank=True)
    """Why the last attempt failed."""
    attempts = models.PositiveSmallIntegerField(default=0)
    written_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, default=AT_ONCE, db_index=True)
    """Empty once it has been sent, or has failed for good."""
    sent_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.key


class PushKeys(models.Model):
    """One row. The first two are in PEM."""

    private = models.TextField()
    public = models.TextField()
    for_browsers = models.TextField()

    def __str__(self) -> str:
        return self.for_browsers
