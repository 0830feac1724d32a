import secrets

from django.db import models


class Secret(models.Model):
    name = models.CharField(primary_key=True, max_length=40)
    value = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def named(cls, name: str) -> str:
        """Made the first time it is asked for."""
        return cls.objects.get_or_create(name=name, defaults={"value": secrets.token_hex(32)})[
            0
        ].value


class Tally(models.Model):
    """How often someone has done one of the things that `limits` counts."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
