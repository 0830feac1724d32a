"""A summer's data, made by the second release, which adds the inbox, links and the pocket."""

import summer  # isort: skip (it sets Django up)

import hashlib
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from django.contrib.auth.hashers import make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from sirag.contest.rosters import Entrant
from sirag.notation import Record
from sirag.notation.links import Absence, Correction, Link, write_link
from sirag.referee import check
from sirag.rules import Player, TileString
from sirag.sheet import draw_sheet
from sirag.web.accounts.models import Account, Invitation
from sirag.web.channels.models import Channel
from sirag.web.desk.actions import contests, players, preparing, rounds
from sirag.web.desk.handouts import game_link, sheet_of
from sirag.web.desk.models import Contest
from sirag.web.games.models import Seat, StoredGame
from sirag.web.inbox.models import Piece, Reading
from sirag.web.inbox.readings import read_all
from sirag.web.limits.sizes import pile_token
from sirag.web.pages.dates import day

POCKET = "https://club.example/sirag/"
CAMP = Absence(summer.TODAY + timedelta(days=3), summer.TODAY + timedelta(days=9))
STRING = summer.GAME["string"]

password = make_password(summer.ARBITER["password"])
account = Account.create(summer.ARBITER["email"], "Dl Pop", password, is_owner=True)
summer.desk.force_login(account)


def started(name, entrants, **settings):
    contest = contests.create(account, name=name, **summer.CONTEST | settings)
    players.enter(contest, entrants)
    strings = preparing.Strings([TileString(STRING)], one_a_round=True)
    preparing.prepare(contest, preparing.Method.ROUND_ROBIN, strings)
    rounds.start_prepared(contest)
    return contest, [one.game for one in contest.pairings.exclude(game=None)]


def new_contest(name, children):
    entrants = [Entrant(one, "Pop", 2016, None, f"{one}@example.org") for one in children]
    return started(name, entrants, way="server")


def mail_keys():
    of_seats = Channel.objects.filter(owner__in=Seat.objects.values("recipient"))
    return list(of_seats.order_by("pk").values_list("key", flat=True))


def after(count=None):
    return check("\n".join([f"Șir: {STRING}", *summer.MESSAGES[:count]])).record.game


def newest_game():
    return StoredGame.objects.latest("created_at")


def newer_kinds_of_games(finished):
    summer.act(finished, "A", "rematch/")
    rematch = newest_game()
    summer.play(away := summer.between_friends(), summer.MESSAGES[:2])
    summer.act(away, "A", "away/", **CAMP._asdict())
    summer.post(Client(), "/practice/", name="Ilinca")
    practice = newest_game()
    summer.post(Client(), "/paper/new/", name="Eva", partner="Bunica", string=STRING)
    summer.act(with_paper := newest_game(), "A", "send/", message=summer.MESSAGES[0])
    summer.act(with_paper, "A", "send/", message=summer.MESSAGES[1], for_partner=1)
    summer.post(Client(), "/new/", name="Sanda")
    return {"rematch": rematch, "away": away, "practice": practice, "invitation": newest_game()}


def drop(contest, name, content):
    address = f"{contest.get_absolute_url()}inbox/drop/{pile_token(contest.pk)}/"
    summer.post(summer.desk, address, files=[SimpleUploadedFile(name, content)])
    read_all()


def last_link(pairing, sender):
    record = replace(sheet_of(pairing)[0], game=after(), confirmed=dict.fromkeys(Player, False))
    return write_link(Link(record, sender, revision=1, reference=pairing.pk), POCKET)


def contest_with_an_inbox():
    """Two of its children are namesakes, and half of its games are played by link."""
    entrants = [Entrant(one, "Stan", 2016) for one in summer.NAMES[:6]]
    entrants += [Entrant("Maria", "Pop", born) for born in (2015, 2016)]
    contest, games = started("Cupa pe Hârtie", entrants, way="paper", pocket_address=POCKET)
    whole, unfinished, by_link, accepted = (game.pairing for game in games)
    for entry in (*by_link.entries.values(), *accepted.entries.values()):
        players.change(entry, {"way": "link"})
    for pairing in (accepted, by_link):
        links = "\n".join(last_link(pairing, sender) for sender in Player)
        drop(contest, "linkuri.txt", links.encode())
    reading = Reading.objects.get(folder__pairing=accepted)
    stamp = f"{reading.pk}.{reading.revision}"
    summer.post(summer.desk, f"{contest.get_absolute_url()}inbox/accept/", game=stamp)
    for pairing, count in ((whole, None), (unfinished, 10)):
        record, letterhead = sheet_of(pairing)
        picture = draw_sheet(replace(record, game=after(count)), "png", letterhead)
        drop(contest, "fisa.png", picture)
    drop(contest, "chat.txt", "\n".join([f"Șir: {STRING}", *summer.MESSAGES[:4]]).encode())
    assert summer.version_of(accepted.game) > 0
    Path("handed-out.txt").write_text(game_link(by_link, Player.A), "utf-8")
    Path("handed-in.txt").write_text(last_link(by_link, Player.B), "utf-8")
    inbox = f"{contest.get_absolute_url()}inbox/"
    read = {whole: len(summer.MESSAGES), unfinished: 10, by_link: len(summer.MESSAGES)}
    return {
        "page": inbox,
        "read": [[one.game_id, summer.page_of(one), count] for one, count in read.items()],
        "photos": {
            f"{inbox}{one.pk}.jpg": hashlib.sha256(one.jpeg).hexdigest()
            for one in Piece.objects.filter(folder__contest=contest, is_photo=True)
        },
        "unfiled": f"{inbox}{Piece.objects.get(folder__pairing=None).pk}/",
    }


def links_to_ana():
    """What follows the `#`, by the partner who sends it."""

    def sent_by(partner, game, confirmed=(), **more):
        names = {Player.A: "Ana", Player.B: partner}
        record = Record(game, names, confirmed=dict.fromkeys(confirmed, False))
        link = Link(record, Player.B, Player.A, revision=1, **more)
        return write_link(link, POCKET).partition("#")[2]

    return {
        "Bogdan": [sent_by("Bogdan", after(4))],
        "Carla": [sent_by("Carla", after(2))],
        "Dinu": [sent_by("Dinu", after(4), request=Correction(Player.B, 3, None))],
        "Eva": [sent_by("Eva", after(2))],
        "Filip": [sent_by("Filip", after(4), absences={Player.B: CAMP})],
        "Gabi": [sent_by("Gabi", after(), confirmed=[Player.B])],
        "Horia": [sent_by("Horia", after(2)), sent_by("Horia", after(1).pass_turn())],
    }


friends = summer.games_between_friends(mail_keys)
games = friends | summer.contests_on_the_server(new_contest)
games |= newer_kinds_of_games(games["finished"])
inbox = contest_with_an_inbox()
Invitation.objects.create(panel=Contest.objects.first().panel)
files = summer.files_of(friends)
Path("link.txt").write_text(summer.command("link", "asked-game.txt", "--base", POCKET), "utf-8")
summer.command("pocket", "pocket")
summer.finish(
    games,
    files=files | summer.checked("link.txt", "handed-out.txt", "handed-in.txt"),
    links=summer.links_given_out(mail_keys)
    | {games["away"].seat["B"].get_absolute_url(): day(CAMP.last)},
    inbox=inbox,
    rematch=games["rematch"].seat["A"].get_absolute_url(),
    rematch_of=games["finished"].seat["B"].get_absolute_url(),
    links_to_ana=links_to_ana(),
    camp=[str(one) for one in CAMP],
)
