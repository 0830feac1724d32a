"""A game is its string and its events. Every other column of it can be rebuilt from those."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from sirag.contest.pace import ALERT_AFTER, GAME_DAYS, REMIND_AFTER, Pace, day_when
from sirag.language import _
from sirag.rules import Player
from sirag.web.accounts.models import Panel
from sirag.web.channels.models import Channel, Recipient
from sirag.web.games.phase import Phase
from sirag.web.games.summary import Scores, Summary
from sirag.web.links import TOKEN_LENGTH, new_token
from sirag.web.pages.fields import NAME_LENGTH
from sirag.web.storage import quick_rows, quick_values

OPENING_TILES = 14


def new_id() -> str:
    return new_token()[:12]


class Status(models.TextChoices):
    PLAYING = "playing"
    OVER = "over"
    CONFIRMED = "confirmed"


class StoredGame(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    string = models.CharField(max_length=100)
    created_at = models.DateTimeField(default=timezone.now)
    first_day = models.DateField(default=timezone.localdate)
    last_day = models.DateField(null=True)
    word_list = models.CharField(max_length=80, blank=True)
    practice_level = models.PositiveSmallIntegerField(default=0)
    """0 between two people."""
    practice_partner = models.CharField(max_length=1, default="B")
    """Its colour, in a practice game."""
    # A contest sets these for its games.
    contest_name = models.CharField(max_length=200, blank=True)
    round_number = models.PositiveSmallIntegerField(null=True)
    remind_after = models.PositiveSmallIntegerField(default=REMIND_AFTER)
    alert_after = models.PositiveSmallIntegerField(default=ALERT_AFTER)
    may_look_up = models.BooleanField(default=True)
    shares_string = models.BooleanField(default=False)
    panel = models.ForeignKey(Panel, models.PROTECT, null=True, related_name="+")
    is_cancelled = models.BooleanField(default=False)
    """It is about to be deleted, with its round or its contest."""

    reminded_at = models.DateTimeField(null=True)
    """When the reminders last looked at the game, if nothing has happened in it since."""

    # `derived.py` works these out from the events and the columns above, so lists need no replay.
    opening = models.CharField(max_length=OPENING_TILES, db_index=True)
    event_count = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    phase_name = models.CharField(max_length=10, blank=True)
    """Empty where a migration has left the columns to be derived."""
    awaited = models.CharField(max_length=2, blank=True)
    summary_json = models.JSONField(default=dict)
    due_at = models.DateTimeField(null=True, db_index=True)
    """When a reminder or an alert may next be due."""

    def __str__(self) -> str:
        return self.id

    @cached_property
    def seat(self) -> dict[str, "Seat"]:
        """The seats by role."""
        is_prefetched = "seats" in getattr(self, "_prefetched_objects_cache", ())
        seats = self.seats.all() if is_prefetched else quick_rows(Seat, "game_id = %s", self.id)
        for seat in seats:
            seat.game = self
        return {seat.role: seat for seat in seats}

    @property
    def phase(self) -> Phase:
        return Phase(self.phase_name)

    @cached_property
    def summary(self) -> Summary:
        return Summary.from_json(self.summary_json)

    def update(self, columns: Mapping[str, Any]) -> None:
        """In memory only."""
        vars(self).update(columns)
        vars(self).pop("summary", None)

    @property
    def names(self) -> dict[Player, str]:
        return {player: self.seat[player].name or _("Guest") for player in Player}

    @property
    def arbiter(self) -> "Seat | None":
        return self.seat.get(Role.ARBITER)

    @property
    def is_wholly_on_paper(self) -> bool:
        return all(self.seat[player].on_paper for player in Player)

    @cached_property
    def is_viewable(self) -> bool:
        """The read-only link would show the moves to those who still play the same string."""
        return not (self.shares_string and self.string in shared_strings_in_play([self]))

    @property
    def scores_on_paper(self) -> Scores | None:
        """Those of the sheet handed in, while the game is unfinished here."""
        return self.summary.handed_scores if self.status == Status.PLAYING else None

    @property
    def awaits_acceptance(self) -> bool:
        summary = self.summary
        if summary.is_accepted or self.phase is Phase.MEDIATION:
            return summary.is_disputed
        has_ended = self.status != Status.PLAYING and (not self.awaited or summary.is_on_paper)
        return bool(summary.handed_scores or has_ended)

    @property
    def pace(self) -> Pace:
        summary = self.summary
        ended = summary.mediations[:-1] if self.phase is Phase.MEDIATION else summary.mediations
        last_day = self.last_day or day_when(GAME_DAYS - 1, self.first_day, ended)
        return Pace(
            first_day=self.first_day,
            last_day=last_day + timedelta(days=summary.extra_days),
            waiting_since=summary.waiting_since,
            silent_since=summary.silent_since,
            absences=summary.absences,
            mediations=summary.mediations,
            moves=summary.moves,
            tiles_placed=summary.tiles_placed,
            is_stopped=self.phase.stops_the_clock,
            is_in_mediation=self.phase is Phase.MEDIATION,
        )


def shared_strings_in_play(games: Iterable[StoredGame]) -> set[str]:
    """Of these games' strings, those that a contest gave to several pairs and one still plays."""
    openings = {stored.opening for stored in games if stored.shares_string}
    same = StoredGame.objects.filter(opening__in=openings, shares_string=True)
    playing = same.filter(status=Status.PLAYING).exclude(phase_name=Phase.ARCHIVED)
    return set(playing.values_list("string", flat=True).distinct())


class Role(models.TextChoices):
    A = "A"
    B = "B"
    ARBITER = "arbiter"
    VIEWER = "viewer"


class Seat(models.Model):
    """Someone's place at a game, and the link that gives it to them."""

    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="seats", db_index=False)
    role = models.CharField(max_length=7, choices=Role)
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    name = models.CharField(max_length=2 * NAME_LENGTH + 1, blank=True)
    is_unclaimed = models.BooleanField(default=False)
    """Its player has never come here, so nobody has its token, and it may have no name."""
    invitation = models.CharField(max_length=TOKEN_LENGTH, unique=True, null=True, blank=True)
    """The token that gives the seat to the first who comes, and tells the others who that was."""
    wanted_token = models.CharField(max_length=TOKEN_LENGTH, unique=True, null=True, blank=True)
    """Someone says that they have lost this seat. If the partner agrees, this is its token."""
    on_paper = models.BooleanField(default=False)
    """They play elsewhere, so their partner reports what they do."""
    by_link = models.BooleanField(default=False)
    """That is not on paper after all, but in the pocket."""
    phone = models.CharField(max_length=20, blank=True)
    """Shown to the others at this game, and never written to."""
    recipient = models.ForeignKey(Recipient, models.SET_NULL, null=True, related_name="+")
    """In a contest, all the seats of one person share it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "role"], name="one_seat_a_role")]

    def __str__(self) -> str:
        return f"{self.game_id} {self.role}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.token])

    @property
    def player(self) -> Player | None:
        return Player(self.role) if self.role in (Role.A, Role.B) else None

    @cached_property
    def shown_email(self) -> str:
        """An arbiter's. A player's address is shown to nobody."""
        if self.player or not self.recipient_id:
            return ""
        on_file = quick_values(
            Channel, ("address",), "owner_id = %s AND is_on_file", self.recipient_id
        )
        return str(on_file[0][0]) if on_file else ""

    @property
    def partner(self) -> "Seat":
        return self.game.seat[Player(self.role).partner]

    @property
    def is_invited(self) -> bool:
        """Its invitation can be used."""
        return self.is_unclaimed and not self.on_paper

    @property
    def is_gone(self) -> bool:
        """A contest's player loses their recipient when erased, or when it is archived."""
        return bool(self.game.panel_id and not self.recipient_id)


class FormerToken(models.Model):
    """One that a seat had before it was given back. Whoever still has it had not lost the seat."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_tokens")
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True)

    def __str__(self) -> str:
        return str(self.seat)


class EventKind(models.TextChoices):
    MOVED = "moved"
    RESIGNED = "resigned"
    CONFIRMED = "confirmed"
    ASKED = "asked"
    AGREED = "agreed"
    REFUSED = "refused"
    WITHDREW = "withdrew"
    CALLED = "called"
    UNCALLED = "uncalled"
    RULED = "ruled"
    AWAY = "away"
    BACK = "back"
    SAID = "said"
    SEATED = "seated"
    APPOINTED = "appointed"
    WELCOMED = "welcomed"
    DISMISSED = "dismissed"
    HANDED_IN = "handed_in"
    SET_ASIDE = "set_aside"
    ACCEPTED = "accepted"
    ARCHIVED = "archived"
    REMATCHED = "rematched"
    LEFT = "left"
    RETURNED = "returned"


class Event(models.Model):
    """Only ever appended."""

    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=EventKind)
    role = models.CharField(max_length=7, choices=Role)
    reported = models.BooleanField(default=False)
    """Entered by someone else, for a player on paper."""
    facts = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="events_in_order")]

    def __str__(self) -> str:
        return f"{self.game_id} {self.number} {self.kind}"
