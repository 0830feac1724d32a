from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created
from django.utils.translation import get_language

from sirag import language
from sirag.web.storage import wait_in_short_steps


class HostingConfig(AppConfig):
    name = "sirag.web.hosting"

    def ready(self) -> None:
        from sirag.web.hosting.damage import unseal

        connection_created.connect(wait_in_short_steps)
        connection_created.connect(unseal)
        language.follow(lambda: get_language() or settings.LANGUAGE_CODE)
