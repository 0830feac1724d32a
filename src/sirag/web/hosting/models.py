import secrets

from django.db import models

from sirag.web.links import TOKEN_LENGTH


class LastErasure(models.Model):
    """One row, by which other machines on the database learn that their backups must go."""

    token = models.CharField(max_length=TOKEN_LENGTH)

    def __str__(self) -> str:
        return self.token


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
