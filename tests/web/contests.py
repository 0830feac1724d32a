"""Contests, for tests to start from."""

import io
import re
from datetime import timedelta
from urllib.parse import unquote

from django.contrib.auth.hashers import make_password
from django.test import Client
from django.utils import timezone
from PIL import Image

from sirag.contest.rosters import Entrant
from sirag.rules import TileString
from sirag.web.accounts.models import Account
from sirag.web.desk.actions import contests, players, preparing, rounds
from sirag.web.desk.forms import ContestForm
from sirag.web.hosting import worker
from tests.samples import STRING
from tests.web.games import Online
from tests.web.tables import fields_of

NAMES = ["Ana Țăranu", "Bogdan Ionescu", "Carla Pop", "Dinu Mureșan", "Eva Szőcs", "Filip Radu"]
PASSWORD = "o parola destul de lunga"


def account(email, **facts):
    return Account.create(email, "Dl Pop", make_password(PASSWORD), **facts)


def photo_with_a_location():
    picture, jpeg = Image.new("RGB", (400, 300), "white"), io.BytesIO()
    exif = picture.getexif()
    exif.get_ifd(0x8825)[2] = (46.0, 46.0, 12.0)
    picture.save(jpeg, "JPEG", exif=exif, comment="Cluj")
    return jpeg.getvalue()


def accept_scores(client, contest):
    """Made up, for every game that has no result yet. No two games have the same."""
    for one in contest.pairings:
        if not one.is_accepted:
            at = one.pk % 100
            scores = {"A": 280 + at * 37 % 131, "B": 270 + at * 53 % 127, "version": 0}
            client.post(f"{contest.get_absolute_url()}games/{one.pk}/", {"scores": ""} | scores)


class Desk:
    """A contest, and its arbiter signed in."""

    def __init__(self, names=NAMES[:4], **settings):
        today = timezone.localdate()
        days = {"first_day": today, "last_day": today + timedelta(days=60)}
        self.account = account(f"arbitru{Account.objects.count() + 1}@example.org")
        self.contest = contests.create(
            self.account, name="Cupa Verii", arbiter_name="Dl Pop", **days | settings
        )
        self.client = Client()
        self.client.force_login(self.account)
        self.url = self.contest.get_absolute_url()
        entrants = [
            Entrant(*name.split(), 2016, None, f"p{at}@example.org", f"+4072200000{at % 10}")
            for at, name in enumerate(names)
        ]
        players.enter(self.contest, entrants)

    def get(self, path=""):
        return self.client.get(self.url + path, follow=True)

    def post(self, path, **data):
        return self.client.post(self.url + path, data, follow=True)

    def change(self, **changes):
        """Saves the settings page. A tick is taken off with False."""
        self.contest.refresh_from_db()
        form = ContestForm(instance=self.contest)
        fields = {one.name: one.value() for one in form} | changes
        saved = self.post("settings/", **{name: value for name, value in fields.items() if value})
        self.contest.refresh_from_db()
        return saved

    def entry(self, given):
        return self.contest.entries.get(given=given)

    def start(self, count=1, shared=False):
        """The first game has the rulebook's string."""
        strings = preparing.Strings(
            [] if self.contest.rounds.exists() else [TileString(STRING)], shared
        )
        preparing.prepare(self.contest, preparing.Method.ROUND_ROBIN, strings, count)
        rounds.start_prepared(self.contest)
        return self

    def game(self, index=0):
        found = self.contest.pairings.exclude(game=None)[index]
        online = Online.of(found.game)
        online.pairing, online.at_desk = found, f"games/{found.pk}/"
        return online

    def press_start(self):
        return self.post("rounds/start/", seen=self.first_prepared())

    def first_prepared(self):
        return self.contest.rounds.filter(has_started=False)[0].pk

    def type_moves(self, game, messages, **button):
        """At the end of the table on the game's page."""
        fields = fields_of(self.get(game.at_desk))
        return self.post(game.at_desk, **fields | button, moves="\n".join(messages))

    def accept_scores(self):
        accept_scores(self.client, self.contest)

    def printed(self, kind, **facts):
        waiting = self.post("print/", kind=kind, **facts)
        assert b"<progress" in waiting.content
        worker.print_papers()
        return self.client.get(waiting.redirect_chain[-1][0] + "?download").content


def message_to(desk, entry):
    page = desk.get("links/").text
    return unquote(re.search(rf'wa\.me/{entry.phone[1:]}\?text=([^"]*)', page)[1])
