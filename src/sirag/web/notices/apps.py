from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "sirag.web.notices"

    def ready(self) -> None:
        from sirag.web.games.ledger import recorded
        from sirag.web.notices.issuing import on_events

        recorded.connect(on_events)
