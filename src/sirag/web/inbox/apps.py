from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "sirag.web.inbox"

    def ready(self) -> None:
        from sirag.web.desk.actions.privacy import erasing, exporting
        from sirag.web.desk.actions.striking import striking
        from sirag.web.inbox.erasure import keep_only_the_moves
        from sirag.web.inbox.exports import add_pieces
        from sirag.web.inbox.striking import strike_from_files

        exporting.connect(add_pieces)
        striking.connect(strike_from_files)
        erasing.connect(keep_only_the_moves)
