from django.apps import AppConfig


class DeskConfig(AppConfig):
    name = "sirag.web.desk"

    def ready(self) -> None:
        from sirag.web.desk.actions.clocks import follow_event
        from sirag.web.desk.actions.rounds import open_ended_round
        from sirag.web.games.ledger import recorded

        recorded.connect(open_ended_round)
        recorded.connect(follow_event)
