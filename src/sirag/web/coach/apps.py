from django.apps import AppConfig


class CoachConfig(AppConfig):
    name = "sirag.web.coach"

    def ready(self) -> None:
        from sirag.web.coach.partner import wake_partner
        from sirag.web.games.ledger import recorded

        recorded.connect(wake_partner)
