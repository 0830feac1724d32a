from django.db import models
from django.utils import timezone

from sirag.language import _, ngettext
from sirag.web.games import story
from sirag.web.games.models import Role, Seat
from sirag.web.games.state import State


class NoticeKind(models.TextChoices):
    TURN = "turn"
    REQUEST = "request"
    ANSWER = "answer"
    END = "end"
    RESULT = "result"
    RULING = "ruling"
    MEDIATION = "mediation"
    LATE = "late"
    CALL = "call"
    SILENCE = "silence"
    SHEET = "sheet"
    AWAY = "away"
    BACK = "back"
    ADVICE = "advice"
    APPOINTED = "appointed"
    REMATCH = "rematch"


class Notice(models.Model):
    """Something that a seat is told. It is written in the transaction of what caused it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=10, choices=NoticeKind)
    about = models.PositiveIntegerField()
    """An event's number. One notice of a kind for each makes sweeps repeatable."""
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "kind", "about"], name="told_once")]

    def __str__(self) -> str:
        return f"{self.seat} {self.kind} {self.about}"

    @property
    def topic(self) -> str:
        """A later notice outdates an earlier one of its topic: a camp doesn't hide a turn."""
        return "days" if self.kind in (NoticeKind.AWAY, NoticeKind.BACK) else "play"

    @property
    def sentence(self) -> str:
        seat, game = self.seat, self.seat.game
        if self.topic == "days":
            state = State.of(game)
            return story.tell(state.history[self.about - 1], state.record)
        if self.kind == NoticeKind.ADVICE:
            return story.advice_on_silence(seat, game.alert_after)
        both = " – ".join(game.names.values())
        partner = both if seat.role == Role.ARBITER else seat.partner.name
        sentences: dict[str, str] = {
            NoticeKind.TURN: _("It is your turn in the game with %(name)s.", name=partner),
            NoticeKind.REQUEST: _("%(name)s has a request for you.", name=partner),
            NoticeKind.ANSWER: _("%(name)s has answered your request.", name=partner),
            NoticeKind.END: _("The game with %(name)s is over. Look at the scores.", name=partner),
            NoticeKind.RESULT: _("The scores of %(game)s have been confirmed.", game=both)
            + (" " + _("One confirmation is only reported.")) * game.summary.is_reported,
            NoticeKind.RULING: _("The arbiter has given a ruling in %(game)s.", game=both),
            NoticeKind.MEDIATION: _("The arbiter has been called to %(game)s.", game=both),
            NoticeKind.SHEET: _(
                "The arbiter has set your sheet aside, in the game with %(name)s. "
                "If the game is over, hand in a new photo.",
                name=partner,
            ),
            NoticeKind.APPOINTED: _("%(name)s added an arbiter.", name=partner),
            NoticeKind.REMATCH: _("%(name)s wants a rematch.", name=partner),
            NoticeKind.LATE: _("Don't forget the game: %(name)s is waiting for you.", name=partner),
            NoticeKind.CALL: _("%(name)s is late. It is time for a friendly call.", name=partner),
            NoticeKind.SILENCE: ngettext(
                "There has been no answer for %(num)d day in %(game)s.",
                "There has been no answer for %(num)d days in %(game)s.",
                game.alert_after,
                game=both,
            ),
        }
        return sentences[self.kind]
