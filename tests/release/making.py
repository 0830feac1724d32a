"""Runs under format 1's release: a summer's data, and `made.json` with what it showed of them."""

import io
import json
import re
import sys
from contextlib import redirect_stdout
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.test import Client
from django.utils import timezone
from PIL import Image

from sirag.cli import main
from sirag.web.hosting.startup import prepare

prepare()
settings.EMAIL_HOST = "127.0.0.1"

from sirag.contest.rosters import Entrant  # noqa: E402
from sirag.rules import TileString  # noqa: E402
from sirag.web.accounts.models import Account, Invitation  # noqa: E402
from sirag.web.desk.actions import pairing, players, rounds  # noqa: E402
from sirag.web.desk.models import Contest  # noqa: E402
from sirag.web.desk.tables import tables  # noqa: E402
from sirag.web.games.models import Seat, StoredGame  # noqa: E402
from sirag.web.notices.models import Letter  # noqa: E402

GAME = json.loads(Path(sys.argv[1]).read_text("utf-8"))
MESSAGES = [turn["message"] for turn in GAME["turns"]]
NAMES = "Ana Bogdan Carla Dinu Eva Filip Gabi Horia Ilinca Luca Mara Nicu Oana"
ARBITER = {"email": "arbitru@example.org", "password": "o parola destul de lunga"}
desk = Client()


def post(client, address, **data):
    answer = client.post(address, data, follow=True)
    assert answer.status_code == 200, address
    assert b"card problem" not in answer.content, address


def act(game, role, page, **data):
    game.refresh_from_db()
    address = game.seat[role].get_absolute_url() + page
    post(desk if role == "arbiter" else Client(), address, version=game.summary["version"], **data)


def play(game, messages):
    for at, message in enumerate(messages):
        act(game, "AB"[at % 2], "send/", message=message, insist=1)


def hand_in(game, role, a, b):
    photo = io.BytesIO()
    Image.new("RGB", (400, 300), "white").save(photo, "JPEG")
    photo.seek(0)
    act(game, role, "hand-in/", photo=photo, A=a, B=b)


def games_between_friends():
    def start():
        post(Client(), "/new/", a="Ștefan", b="Țuțu", string=GAME["string"], arbiter_name="Dl Pop")
        return StoredGame.objects.latest("created_at")

    play(finished := start(), MESSAGES)
    for role in "AB":
        act(finished, role, "confirm/")
    play(asked := start(), MESSAGES[:5])
    act(asked, "arbiter", "rule/", kind="adjust", player="A", number=-5, reason="Greșit", events=5)
    act(asked, "A", "ask/", index=4)
    act(asked, "B", "phone/", phone="0722123456")
    for role in "AB":
        act(asked, role, "notices/", email=f"mama.{role.lower()}@example.org")
    post(Client(), f"/mail/{Seat.objects.get(game=asked, role='B').mail_key}/verify/")
    play(resigned := start(), MESSAGES[:2])
    act(resigned, "B", "resign/")
    act(resigned, "A", "arbiter/")


def new_contest(name, account, count):
    today = timezone.localdate()
    contest = Contest.objects.create(
        name=name,
        first_day=today,
        last_day=today + timedelta(days=60),
        arbiter_name="Dl Pop",
        arbiter_email="contact@example.org",
        is_public=True,
    )
    contest.arbiters.add(account)
    children = NAMES.split()[:count]
    players.enter(
        contest, [Entrant(one, "Pop", 2016, None, f"{one}@example.org") for one in children]
    )
    strings = pairing.Strings([TileString(GAME["string"])], one_a_round=True)
    pairing.prepare(contest, pairing.Method.ROUND_ROBIN, strings)
    rounds.start_prepared(contest)
    return contest, [one.game for one in contest.pairings.exclude(game=None)]


def at_the_desk(game, **data):
    game.refresh_from_db()
    address = f"{game.pairing.round.contest.get_absolute_url()}games/{game.pairing.pk}/"
    post(desk, address, version=game.summary["version"], **data)


def contests():
    account = Account(email=ARBITER["email"], name="Dl Pop", is_owner=True)
    account.set_password(ARBITER["password"])
    account.save()
    desk.force_login(account)
    running, games = new_contest("Cupa Verii", account, 13)
    accepted, handed, disputed, set_aside, questioned, playing = games
    play(accepted, MESSAGES)
    at_the_desk(accepted, accept="")
    hand_in(handed, "A", 400, 300)
    hand_in(disputed, "A", 400, 300)
    hand_in(disputed, "B", 300, 400)
    hand_in(set_aside, "B", 1, 2)
    at_the_desk(set_aside, send_back="")
    at_the_desk(questioned, scores="", A=310, B=300)
    hand_in(questioned, "B", 300, 310)
    post(Client(), f"/mail/{playing.seat['B'].mail_key}/verify/")
    play(playing, MESSAGES[:3])
    post(desk, f"{running.get_absolute_url()}links/")
    archived, (won, _unfinished) = new_contest("Cupa Veche", account, 4)
    at_the_desk(won, scores="", A=250, B=350)
    post(desk, f"{archived.get_absolute_url()}archive/")
    names = ("accepted", "handed", "disputed", "set aside", "questioned", "playing")
    return dict(zip(names, (game.id for game in games), strict=True)) | {"archived": won.id}


def command(*arguments):
    with redirect_stdout(io.StringIO()) as output:
        assert main(list(arguments)) == 0, arguments
    return output.getvalue()


def files():
    """Each game as a file and as a sheet, with what `check` says of it."""
    checked = {}
    for seat in Seat.objects.filter(role="A", game__event_count__gt=0):
        for page in ("game.txt", "sheet.pdf", "sheet.png"):
            name = f"{seat.game_id}-{page}"
            Path(name).write_bytes(Client().get(seat.get_absolute_url() + page).content)
            checked[name] = json.loads(command("check", name, "--json"))
    command("new", "typed.txt", "--string", GAME["string"], "Ana", "Bogdan")
    command("move", "typed.txt", "H4 VENIT")
    return checked | {"typed.txt": json.loads(command("check", "typed.txt", "--json"))}


def links():
    """Each link that was given out, with a text of its page."""
    found = {}
    for seat in Seat.objects.exclude(role="arbiter", game__contest_name__gt=""):
        if seat.role != "viewer" or seat.game.viewable:
            found[seat.get_absolute_url()] = seat.game.names["A"]
        if seat.mail_key:
            found[f"/mail/{seat.mail_key}/verify/"] = found[f"/mail/{seat.mail_key}/stop/"] = "form"
    for contest in Contest.objects.all():
        found[f"/standings/{contest.public_token}/"] = contest.name
        found |= {entry.get_absolute_url(): entry.given for entry in contest.entries.all()}
    invitation = Invitation.objects.create(contest=Contest.objects.first())
    return found | {invitation.get_absolute_url(): "form"}


def api_answer(seat):
    headers = {"Authorization": f"Bearer {seat.token}"}
    return Client().get(f"/api/games/{seat.game_id}", headers=headers).json()


games_between_friends()
made = {"arbiter": ARBITER, "contest games": contests(), "files": files(), "links": links()}
made["games"] = {seat.token: api_answer(seat) for seat in Seat.objects.filter(role="A")}
made["standings"] = {one.pk: tables(one)[0].rows for one in Contest.objects.all()}
made["unsent"] = [
    [letter.key, letter.to, re.findall(r"/[pg]/\w+/|/mail/\w+/\w+/", letter.body)]
    for letter in Letter.objects.filter(notice=None)
]
command("backup", "backup.zip")
Path("made.json").write_text(json.dumps(made), "utf-8")
