from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone

from sirag.web.links import TOKEN_LENGTH, new_token
from sirag.web.pages.fields import NAME_LENGTH

INVITATION_DAYS = 14


class Account(AbstractBaseUser):
    email = models.EmailField(unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    is_owner = models.BooleanField(default=False)
    language = models.CharField(max_length=2, blank=True)

    objects = BaseUserManager["Account"]()
    USERNAME_FIELD = "email"


class Invitation(models.Model):
    """A link that makes one account. The owner's is the set-up link."""

    token = models.CharField(primary_key=True, max_length=TOKEN_LENGTH, default=new_token)
    makes_owner = models.BooleanField(default=False)
    contest = models.ForeignKey("desk.Contest", models.CASCADE, null=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"invitation of {self.made_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])

    @classmethod
    def open(cls) -> models.QuerySet["Invitation"]:
        fresh = models.Q(made_at__gt=timezone.now() - timedelta(days=INVITATION_DAYS))
        return cls.objects.filter(fresh | models.Q(makes_owner=True))

    @classmethod
    def for_set_up(cls) -> "Invitation | None":
        """None once there is an owner."""
        if Account.objects.filter(is_owner=True).exists():
            return None
        return cls.objects.filter(makes_owner=True).first() or cls.objects.create(makes_owner=True)
