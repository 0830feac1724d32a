from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "sirag.web.inbox"

    def ready(self) -> None:
        from sirag.web.desk.actions.privacy import exporting
        from sirag.web.inbox.exports import add_pieces

        exporting.connect(add_pieces)
