from datetime import date
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from sirag.contest import age_groups
from sirag.contest.namesakes import LONGEST_TAG
from sirag.contest.pace import ALERT_AFTER, REMIND_AFTER
from sirag.contest.pairings import Pair
from sirag.contest.rosters import Entrant
from sirag.contest.standings import LEAST_SPREAD, Outcome
from sirag.language import _
from sirag.rules import Player
from sirag.text import alphabetical
from sirag.web import links
from sirag.web.accounts.models import Account, Panel
from sirag.web.channels.addresses import on_file
from sirag.web.channels.models import Consent, Recipient
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.summary import Scores
from sirag.web.links import TOKEN_LENGTH, new_token
from sirag.web.pages.fields import NAME_LENGTH

AGE_OF_CONSENT = 16
# The federation's largest contests have a few hundred players.
MOST_PLAYERS, MOST_GAMES, MOST_ROUNDS = 2000, 10_000, 200
# A round is written in one transaction, and printed as one PDF.
MOST_GAMES_A_ROUND = 500
# It goes into a sheet's code, which must stay easy to photograph.
POCKET_ADDRESS_LENGTH = 120
FILE_NAME_LENGTH = 120
ORGANISER_LENGTH = 100


class Way(models.TextChoices):
    """How a child plays. The server sees only its own games: it seats the others as on paper."""

    PAPER = "paper"
    LINK = "link"
    SERVER = "server"


class Fate(models.TextChoices):
    """Of a game that a player has left, as their partner knows it."""

    UNKNOWN = "unknown"
    WON = "won"
    STANDS = "stands"
    WAITS = "waits"


class Contest(models.Model):
    panel = models.OneToOneField(Panel, models.PROTECT, related_name="+")
    name = models.CharField(max_length=120)
    organiser = models.CharField(max_length=ORGANISER_LENGTH, blank=True)
    first_day = models.DateField()
    last_day = models.DateField()
    age_limits = models.JSONField(default=list)
    word_list = models.CharField(max_length=80, blank=True)
    may_look_up = models.BooleanField(default=True)
    way = models.CharField(max_length=6, choices=Way, default=Way.SERVER)
    pocket_address = models.CharField(max_length=POCKET_ADDRESS_LENGTH, blank=True)
    remind_after = models.PositiveSmallIntegerField(default=REMIND_AFTER)
    alert_after = models.PositiveSmallIntegerField(default=ALERT_AFTER)
    least_spread = models.PositiveSmallIntegerField(default=LEAST_SPREAD)
    arbiter_name = models.CharField(max_length=NAME_LENGTH)
    arbiter_phone = models.CharField(max_length=20, blank=True)
    arbiter_email = models.EmailField(blank=True)
    recipient = models.OneToOneField(Recipient, models.PROTECT, related_name="+")
    """Is told what the arbiter's seat of each game is told."""
    sends_digest = models.BooleanField(default=True)
    digest_day = models.DateField(default=date.min)
    is_public = models.BooleanField(default=False)
    public_token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    is_archived = models.BooleanField(default=False)
    is_from_sheets = models.BooleanField(default=False)
    """It was played without Sirag, so nothing is paired: its games are made from what comes in."""
    given_strings = models.JSONField(default=list)
    """For those of its sheets that show none."""

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("today", args=[self.pk])

    @classmethod
    def of(cls, account: Account) -> models.QuerySet["Contest"]:
        return (
            cls.objects.filter(panel__arbiters=account) if account.is_active else cls.objects.none()
        )

    @cached_property
    def logo(self) -> bytes:
        """The organiser's, as a JPEG. Empty if there is none."""
        found = Logo.objects.filter(contest=self).first()
        return bytes(found.jpeg) if found else b""

    @property
    def arbiters(self) -> models.QuerySet[Account]:
        return self.panel.arbiters.filter(is_active=True)

    @property
    def roster(self) -> list["Entry"]:
        """In Romanian order, which no database has everywhere."""
        return sorted(self.entries.all(), key=lambda entry: entry.alphabetical)

    @property
    def names_once_with_a_year(self) -> dict[str, str]:
        """Each namesake's name, by “Maria Pop (2016)” as sheets and links of format 2 have it."""
        # Of two born in one year, only the first to enter can have been called so.
        namesakes = self.entries.exclude(tag="").order_by("-pk")
        return {f"{entry.full_name} ({entry.born})": str(entry) for entry in namesakes}

    @property
    def is_being_set_up(self) -> bool:
        is_past = self.is_archived or self.is_from_sheets
        return not (is_past or self.rounds.filter(has_started=True).exists())

    @property
    def settled_rounds(self) -> models.QuerySet["Round"]:
        """Those that were paired by the groups. A planned one gives way to any change of those."""
        if self.is_from_sheets:
            return self.rounds.none()
        return self.rounds.exclude(is_planned=True, has_started=False)

    @property
    def pocket(self) -> str:
        """Where games by link open, and the sheets' codes."""
        return self.pocket_address or links.pocket_address()

    @property
    def games(self) -> models.QuerySet[StoredGame]:
        return StoredGame.objects.filter(panel=self.panel_id)

    @property
    def prepared_games(self) -> models.QuerySet["Pairing"]:
        return Pairing.objects.filter(round__contest=self, round__has_started=False).exclude(b=None)

    @property
    def group_names(self) -> list[str]:
        return age_groups.group_names(self.age_limits)

    def group_for(self, category: str | None) -> int | None:
        if not (category and self.age_limits):
            return None
        return age_groups.group_for(category, self.first_day.year, self.age_limits)

    @property
    def pairings(self) -> models.QuerySet["Pairing"]:
        """Those of the rounds that have started."""
        found = Pairing.objects.filter(round__contest=self, round__has_started=True)
        return found.select_related("a", "b", "game").prefetch_related("round")

    @property
    def seats(self) -> models.QuerySet[Seat]:
        return Seat.objects.filter(game__panel=self.panel_id)

    @property
    def has_stopped_mail(self) -> bool:
        """By the link in an e-mail to the arbiter."""
        channel = None if self.is_archived else on_file(self.recipient)
        return bool(channel and channel.consent == Consent.WITHDRAWN)


class Logo(models.Model):
    """Apart from its contest, whose row nearly every page reads."""

    contest = models.OneToOneField(Contest, models.CASCADE, related_name="+")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"logo {self.pk}"


class Entry(models.Model):
    """A player in a contest."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="entries")
    child = models.CharField(max_length=TOKEN_LENGTH, db_index=True, default=new_token)
    """The same in all of one child's entries. Nothing else is kept of her between contests."""
    given = models.CharField(max_length=NAME_LENGTH)
    family = models.CharField(max_length=NAME_LENGTH, blank=True)
    tag = models.CharField(max_length=LONGEST_TAG, blank=True)
    """Tells the child from a namesake in the contest."""
    born = models.PositiveSmallIntegerField(null=True)
    club = models.CharField(max_length=100, blank=True)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=20, blank=True)
    chosen_group = models.PositiveSmallIntegerField(null=True)
    way = models.CharField(max_length=6, choices=Way, blank=True)
    """Empty for the contest's."""
    sent_up_to = models.PositiveBigIntegerField(null=True)
    """The arbiter's tick: the last pairing that the child has been told of."""
    results_reported = models.PositiveSmallIntegerField(null=True)
    """The arbiter's tick: how many results the child's report had when it was sent."""
    consent_day = models.DateField(null=True)
    is_named_in_full = models.BooleanField(default=False)
    """There is consent to publish the whole name."""
    has_withdrawn = models.BooleanField(default=False)
    came_with_a_game = models.BooleanField(default=False)
    """The name was typed beside a sheet, and not taken from a roster."""
    is_erased = models.BooleanField(default=False)
    placed_until = models.PositiveSmallIntegerField(null=True)
    """An erased child who had played every game keeps a place, unless a later round is played."""
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    recipient = models.OneToOneField(Recipient, models.SET_NULL, null=True, related_name="+")
    """Empty once the child is erased, or the contest archived."""

    class Meta:
        ordering = ["family", "given", "id"]

    def __str__(self) -> str:
        if self.is_erased:
            return _("Erased player")
        if not self.tag:
            return self.full_name
        # No longer than a seat's name may be.
        suffix = f" ({self.tag})"
        return self.full_name[: 2 * NAME_LENGTH - len(suffix)] + suffix

    def get_absolute_url(self) -> str:
        return reverse("personal", args=[self.token])

    @property
    def in_all_contests(self) -> models.QuerySet["Entry"]:
        """This one among them, the earliest first. They may be other arbiters'."""
        found = Entry.objects.filter(child=self.child, is_erased=False)
        return found.select_related("contest").order_by("contest__first_day", "contest")

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def alphabetical(self) -> tuple[list[int], list[int]]:
        return alphabetical(self.family or self.given), alphabetical(self.given)

    @property
    def plays(self) -> Way:
        return Way(self.way or self.contest.way)

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.given, self.family, self.born, self.club, self.email, self.phone)

    @property
    def group(self) -> int:
        limits = self.contest.age_limits
        if self.chosen_group is not None:
            return min(self.chosen_group, len(limits))
        return age_groups.group_of(self.born, self.contest.first_day.year, limits)

    @property
    def is_paired(self) -> bool:
        settled = Pairing.objects.filter(round__in=self.contest.settled_rounds)
        return settled.filter(models.Q(a=self) | models.Q(b=self)).exists()

    @property
    def lacks_consent(self) -> bool:
        # With only the year known, a child may be under the age until that year has passed.
        is_young = self.born is None or timezone.localdate().year - self.born <= AGE_OF_CONSENT
        return is_young and not (self.consent_day or self.is_erased)

    @property
    def shown_contact(self) -> str:
        """What a partner may see."""
        return " · ".join(filter(None, (self.phone, self.email))) if self.consent_day else ""

    @property
    def pairings(self) -> models.QuerySet["Pairing"]:
        return self.contest.pairings.filter(models.Q(a=self) | models.Q(b=self))

    @property
    def seats(self) -> models.QuerySet[Seat]:
        return Seat.objects.filter(role="A", game__pairing__a=self) | Seat.objects.filter(
            role="B", game__pairing__b=self
        )


class Round(models.Model):
    """Prepared first, to be looked over; its games exist once it has started."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    has_started = models.BooleanField(default=False)
    remarks = models.JSONField(default=list)
    is_planned = models.BooleanField(default=False)
    """Sirag chose how to pair it."""
    choices = models.JSONField(default=dict)
    """What the arbiter chose in the form, which is offered again for the next round."""
    own_last_day = models.DateField(null=True)
    """Where later rounds need their share of the contest's days."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["contest", "number"], name="rounds_in_order")
        ]

    def __str__(self) -> str:
        return _("Round %(number)d", number=self.number)

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.contest_id, self.number])

    def last_day_in(self, contest: Contest) -> date:
        return min(self.own_last_day or date.max, contest.last_day)


class Pairing(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    a = models.ForeignKey(Entry, models.RESTRICT, related_name="+")
    b = models.ForeignKey(Entry, models.RESTRICT, related_name="+", null=True)
    """Empty for a bye."""
    string = models.CharField(max_length=100, blank=True)
    is_drawn = models.BooleanField(default=False)
    """Only a string that the arbiter did not give is replaced for being unfair."""
    fairness = models.JSONField(null=True)
    """What self-play says of the string, once it has been asked."""
    game = models.OneToOneField(StoredGame, models.PROTECT, null=True)
    fate_told = models.CharField(max_length=7, choices=Fate, blank=True)
    """The arbiter's tick. Empty unless a player left before the result was accepted."""

    class Meta:
        ordering = ["round_id", "id"]

    def __str__(self) -> str:
        return f"{self.a} – {self.b or _('bye')}"

    @property
    def pair(self) -> Pair:
        return Pair(self.a_id, self.b_id)

    @property
    def is_accepted(self) -> bool:
        return not self.game or self.game.summary.is_accepted

    @property
    def awarded_to(self) -> Entry | None:
        """The winner, where it was not the scores that decided."""
        summary = self.game.summary if self.game else None
        if not (summary and summary.is_awarded and summary.winner):
            return None
        return self.entries[summary.winner]

    @property
    def scores(self) -> Scores | None:
        """None while nothing is known of a game played elsewhere, and for one never played."""
        if not self.game:
            return None
        summary = self.game.summary
        is_blank = not (summary.moves or any(summary.scores))
        unplayed = is_blank and (summary.is_on_paper or summary.is_awarded)
        return self.game.scores_on_paper or (None if unplayed else summary.scores)

    @property
    def lacks_contact(self) -> bool:
        """Whether the two must write to each other, and neither is told where."""
        entries = self.entries.values()
        by_messages = any(entry.plays is not Way.SERVER for entry in entries)
        return by_messages and not any(entry.shown_contact for entry in entries)

    @property
    def outcome(self) -> Outcome:
        if not self.game:
            return Outcome(self.round.number, self.a_id, None)
        summary = self.game.summary
        awarded_to = summary.winner if summary.is_awarded else None
        # Scores that were taken from a sheet come without their moves.
        has_moves = bool(summary.moves or (any(summary.scores) and not awarded_to))
        return Outcome(
            self.round.number, self.a_id, self.b_id, summary.scores, awarded_to, has_moves
        )

    @property
    def entries(self) -> dict[Player, Entry]:
        return {Player.A: self.a} | ({Player.B: self.b} if self.b else {})

    def colour_of(self, entry: Entry) -> Player:
        return Player.A if self.a_id == entry.pk else Player.B

    def partner_of(self, entry: Entry) -> Entry | None:
        return self.b if self.a_id == entry.pk else self.a


class Folder(models.Model):
    """What has come in for a game or, with no game, what is not filed yet.

    Uploads, pieces and readings have a foreign key to it, so deleting it deletes them all.
    """

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="folders")
    pairing = models.OneToOneField(Pairing, models.CASCADE, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"folder {self.pk}"


class Upload(models.Model):
    """A file as it was given. It may hold a whole conversation, so it goes once it is read."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=FILE_NAME_LENGTH)
    size = models.PositiveBigIntegerField()
    is_whole = models.BooleanField(default=False)
    total = models.PositiveIntegerField(default=0)
    """The files and pages found in it so far. 0 until the worker begins."""
    done = models.PositiveIntegerField(default=0)
    finds = models.PositiveIntegerField(default=0)
    """What those that are done have held: copies, problems and pictures."""
    strays = models.PositiveIntegerField(default=0)
    """The pictures among them that show no sheet."""
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"upload {self.pk}"


class Part(models.Model):
    """A large file is written in parts, so that no move has to wait for it."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"part {self.pk}"


class Piece(models.Model):
    """What is kept of a file for one game: a photo, or a copy of the moves, or only a problem."""

    folder = models.ForeignKey(Folder, models.CASCADE, related_name="pieces")
    name = models.CharField(max_length=FILE_NAME_LENGTH)
    digest = models.CharField(max_length=64, db_index=True)
    """Of what is kept, so that the same file dropped twice is kept once."""
    is_photo = models.BooleanField(default=False)
    jpeg = models.BinaryField(default=b"")
    copy = models.JSONField(null=True)
    string = models.CharField(max_length=100, blank=True)
    problem = models.TextField(blank=True)
    """Why it is not filed."""
    outline = models.JSONField(null=True)
    """This and the next three are only for a contest that is made from its sheets."""
    names_jpeg = models.BinaryField(default=b"")
    """The part of the photo where the players' names are written."""
    is_apart = models.BooleanField(default=False)
    """The arbiter has said that it is not of the game that its moves suggest."""
    awaits_retry = models.BooleanField(default=False)
    """It has no string, and there are some that have not been tried on it."""
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"piece {self.pk}"


class Reading(models.Model):
    """What a folder's photos and copies say together."""

    folder = models.OneToOneField(Folder, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()
    """The folder's, when it was read."""
    version = models.PositiveIntegerField(default=0)
    """The game's."""
    copy = models.JSONField(null=True)
    """Empty once all has been taken out of the folder."""
    moves = models.JSONField(default=list)
    """Those of the copy that can be played. Empty once the arbiter has saved them in the game."""
    resigner = models.CharField(max_length=1, blank=True)
    scores = models.JSONField(null=True)
    is_over = models.BooleanField(default=False)
    problems = models.JSONField(default=list)
    unknown_words = models.JSONField(default=list)
    confirmed = models.JSONField(null=True)
    """Empty unless the game came by link."""
    is_seen = models.BooleanField(default=False)
    """The arbiter has dealt with it."""
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"reading {self.pk}"

    @property
    def totals(self) -> Scores | None:
        """The final ones, if it is over."""
        return (self.scores[0], self.scores[1]) if self.scores else None

    @property
    def stamp(self) -> str:
        """Names it as the arbiter saw it, so that a later one is not accepted in its place."""
        return f"{self.pk}.{self.revision}"

    @property
    def confirmations(self) -> dict[Player, bool]:
        """True where that is only reported."""
        return {Player(seat): reported for seat, reported in (self.confirmed or {}).items()}


class Photo(models.Model):
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="photos")
    jpeg = models.BinaryField()
    sender = models.CharField(max_length=7)
    scores = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"photo {self.pk}"
