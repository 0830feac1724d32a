from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.db import models, transaction
from django.utils import timezone

from sirag.web.channels.addresses import new_recipient
from sirag.web.channels.models import Recipient
from sirag.web.links import TOKEN_LENGTH, new_token
from sirag.web.pages.fields import NAME_LENGTH

INVITATION_DAYS = 14


class Account(AbstractBaseUser):
    email = models.EmailField(unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    is_owner = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    """Django signs out, and never signs in, an account that isn't."""
    recipient = models.OneToOneField(Recipient, models.PROTECT, related_name="+")

    objects = BaseUserManager["Account"]()
    USERNAME_FIELD = "email"

    @classmethod
    @transaction.atomic
    def create(cls, email: str, name: str, password: str, is_owner: bool = False) -> "Account":
        """`password` is hashed already: that takes too long to be done inside a transaction."""
        facts = {"name": name, "password": password, "is_owner": is_owner}
        return cls.objects.create(email=email, recipient=new_recipient(email), **facts)

    @classmethod
    @transaction.atomic
    def owner_of_this_computer(cls) -> "Account":
        """Whom `sirag desk` signs in. A new one has no name, address or password."""
        owner = cls.objects.filter(is_owner=True).order_by("pk").first()
        return owner or cls.create("", "", make_password(None), is_owner=True)


class Panel(models.Model):
    """The arbiters of one contest. They open its desk, and the arbiter's seat of its games."""

    arbiters = models.ManyToManyField(Account, related_name="+")
    maker = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    """Empty once they have left. The others are their guests."""

    def __str__(self) -> str:
        return f"panel {self.pk}"

    def is_led_by(self, account: Account) -> bool:
        """Whether the account may remove other arbiters, and end the contest."""
        return account.is_owner or self.maker_id in (None, account.pk)


class Invitation(models.Model):
    """A link that makes one account. The owner's is the set-up link."""

    token = models.CharField(primary_key=True, max_length=TOKEN_LENGTH, default=new_token)
    makes_owner = models.BooleanField(default=False)
    panel = models.ForeignKey(Panel, models.CASCADE, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"invitation of {self.made_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        # `sirag serve` prints it, and `reverse` would load every view there for good (12 MB).
        return f"/join/{self.token}/"

    @classmethod
    def open(cls) -> models.QuerySet["Invitation"]:
        fresh = models.Q(made_at__gt=timezone.now() - timedelta(days=INVITATION_DAYS))
        return cls.objects.filter(fresh | models.Q(makes_owner=True))

    @classmethod
    def for_set_up(cls) -> "Invitation | None":
        """None once there is an owner who can sign in."""
        if Account.objects.filter(is_owner=True).exclude(email="").exists():
            return None
        return cls.objects.filter(makes_owner=True).first() or cls.objects.create(makes_owner=True)
