from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "sirag.web.notices"

    def ready(self) -> None:
        from sirag.web.games.ledger import recorded
        from sirag.web.notices.issuing import on_event

        recorded.connect(on_event)
