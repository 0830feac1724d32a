from django.apps import AppConfig
from django.conf import settings
from django.utils.translation import get_language

from sirag import language


class HostingConfig(AppConfig):
    name = "sirag.web.hosting"

    def ready(self) -> None:
        language.follow(lambda: get_language() or settings.LANGUAGE_CODE)
