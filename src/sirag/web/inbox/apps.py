from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "sirag.web.inbox"

    def ready(self) -> None:
        from sirag.web.desk.actions.privacy import exporting
        from sirag.web.desk.actions.striking import striking
        from sirag.web.desk.needs import asking_the_inbox
        from sirag.web.inbox.exports import add_pieces
        from sirag.web.inbox.overview import needs_a_look
        from sirag.web.inbox.striking import strike_from_files

        exporting.connect(add_pieces)
        striking.connect(strike_from_files)
        asking_the_inbox.connect(needs_a_look)
