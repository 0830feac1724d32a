"""What arbiters drop into the inbox."""

import io
from dataclasses import replace

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.sheet import draw_sheet
from sirag.web.desk.actions import preparing, rounds
from sirag.web.desk.handouts import sheet_of
from sirag.web.inbox.overview import Pile, piles
from sirag.web.inbox.turns import read_all
from sirag.web.limits.sizes import pile_token
from tests.pencil import sheets
from tests.samples import played
from tests.web.contests import NAMES, Desk

# The built-in list has all its words.
GAME = played("two-jokers-first")
SCORES = tuple(GAME.result.final.values())
POCKET = "https://club.example/sirag/"


class Inbox(Desk):
    """Its first game is on GAME's string; with `shared`, all are."""

    def __init__(self, names=NAMES[:4], shared=False, game=GAME, **settings):
        super().__init__(names, **{"way": "paper"} | settings)
        strings = preparing.Strings([game.string], shared)
        preparing.prepare(self.contest, preparing.Method.ROUND_ROBIN, strings, 1)
        rounds.start_prepared(self.contest)
        self.pairings = list(self.contest.pairings)
        self.drop_path = f"inbox/drop/{pile_token(self.contest.pk)}/"

    def drop(self, files=None, text=""):
        uploads = [SimpleUploadedFile(name, data) for name, data in (files or {}).items()]
        self.post(self.drop_path, files=uploads, text=text)
        read_all()
        return self.get("inbox/")

    def pile(self, name):
        return [case.pairing for case in piles(self.contest)[Pile(name)]]

    def problems(self):
        return " ".join(one for case in piles(self.contest)[Pile.DOUBTFUL] for one in case.doubts)

    def accept_all(self):
        return self.post("inbox/accept/", game=self.stamps())

    def stamps(self):
        found = piles(self.contest)
        cases = found[Pile.READY] + found[Pile.WORDS]
        return [case.reading.stamp for case in cases]


def record_of(pairing, game=GAME, **more):
    return Record(game, {seat: str(entry) for seat, entry in pairing.entries.items()}, **more)


def printed(pairing, game=GAME):
    """A picture of a sheet whose moves are all printed, which is quick to read."""
    record, letterhead = sheet_of(pairing)
    return draw_sheet(replace(record, game=game), "png", letterhead._replace(link=""))


def pencilled(pairing, game=GAME, lines=None, seed=0):
    """A photo of the blank sheet that the desk hands out, filled in."""
    record, letterhead = sheet_of(pairing)
    blank = draw_sheet(record, "png", letterhead)
    return sheets.photo(sheets.filled(game, lines, sheet=blank, seed=seed), seed)


def as_jpeg(picture):
    jpeg = io.BytesIO()
    Image.open(io.BytesIO(picture)).convert("RGB").save(jpeg, "JPEG")
    return jpeg.getvalue()


def last_link(pairing, sender, game=GAME, confirmed="AB", **more):
    record = record_of(
        pairing, game, confirmed=dict.fromkeys(map(Player, confirmed), False), **more
    )
    return write_link(Link(record, Player(sender), revision=1, reference=pairing.pk), POCKET)
