"""From nothing to a database that is ready."""

import os

import django
from django.conf import settings
from django.core.management import call_command


def load_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "sirag.web.settings"
    django.setup()


def prepare() -> None:
    """Make the data folder, the tables and the secret, where they are missing."""
    load_django()
    settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    call_command("migrate", verbosity=0)
    from sirag.web.hosting.models import Secret

    os.environ["SIRAG_SECRET_KEY"] = settings.SECRET_KEY = Secret.named("signing")
