"""What both releases can make. This folder runs under a release, never under today's code."""

import io
import json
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

from sirag.web.accounts.models import Invitation  # noqa: E402
from sirag.web.desk.models import Contest  # noqa: E402
from sirag.web.desk.tables import tables  # noqa: E402
from sirag.web.games.models import Seat, StoredGame  # noqa: E402
from sirag.web.games.state import State  # noqa: E402

GAME = json.loads(Path(sys.argv[1]).read_text("utf-8"))
MESSAGES = [turn["message"] for turn in GAME["turns"]]
NAMES = ["Ana", "Bogdan", "Carla", "Dinu", "Eva", "Filip", "Gabi", "Horia"]
NAMES += ["Ilinca", "Luca", "Mara", "Nicu", "Oana", "Petru", "Radu"]
ARBITER = {"email": "arbitru@example.org", "password": "o parola destul de lunga"}
TODAY = timezone.localdate()
CONTEST = {
    "first_day": TODAY,
    "last_day": TODAY + timedelta(days=60),
    "arbiter_name": "Dl Pop",
    "arbiter_email": "contact@example.org",
    "is_public": True,
}
desk, phone = Client(), Client()


def post(client, address, **data):
    answer = client.post(address, data, follow=True)
    assert answer.status_code == 200, address
    assert b"card problem" not in answer.content, address
    assert b"note problem" not in answer.content, address
    return answer


def version_of(game):
    return State.of(StoredGame.objects.get(pk=game.pk)).version


def act(game, role, page, **data):
    address = game.seat[role].get_absolute_url() + page
    return post(desk if role == "arbiter" else Client(), address, version=version_of(game), **data)


def play(game, messages):
    for at, message in enumerate(messages):
        act(game, "AB"[at % 2], "send/", message=message, insist=1)


def hand_in(game, role, a, b):
    photo = io.BytesIO()
    Image.new("RGB", (400, 300), "white").save(photo, "JPEG")
    photo.seek(0)
    act(game, role, "hand-in/", photo=photo, A=a, B=b)


def page_of(pairing):
    return f"{pairing.round.contest.get_absolute_url()}games/{pairing.pk}/"


def at_the_desk(game, **data):
    post(desk, page_of(game.pairing), version=version_of(game), **data)


def command(*arguments):
    with redirect_stdout(io.StringIO()) as output:
        assert main(list(arguments)) == 0, arguments
    return output.getvalue()


def between_friends():
    post(Client(), "/new/", a="Ștefan", b="Țuțu", string=GAME["string"], arbiter_name="Dl Pop")
    return StoredGame.objects.latest("created_at")


def games_between_friends(mail_keys):
    play(finished := between_friends(), MESSAGES)
    for role in "AB":
        act(finished, role, "confirm/")
    play(asked := between_friends(), MESSAGES[:5])
    act(asked, "arbiter", "rule/", kind="adjust", player="A", number=-5, reason="Greșit", events=5)
    act(asked, "A", "ask/", index=4)
    act(asked, "B", "phone/", phone="0722123456")
    for role in "AB":
        act(asked, role, "notices/", email=f"mama.{role.lower()}@example.org")
    post(Client(), f"/mail/{mail_keys()[-1]}/verify/")
    play(resigned := between_friends(), MESSAGES[:2])
    act(resigned, "B", "resign/")
    act(resigned, "A", "arbiter/")
    games = {"finished": finished, "asked": asked, "resigned": resigned}
    for game in games.values():
        phone.get(game.seat["A"].get_absolute_url())
    return games | {"blank": between_friends()}


def contests_on_the_server(new_contest):
    """`new_contest` takes a name and the children's, and gives the contest and its games."""
    running, games = new_contest("Cupa Verii", NAMES)
    accepted, handed, disputed, set_aside, questioned, playing, erased = games
    play(accepted, MESSAGES)
    at_the_desk(accepted, accept="")
    hand_in(handed, "A", 400, 300)
    for game in (disputed, erased):
        hand_in(game, "A", 400, 300)
        hand_in(game, "B", 300, 400)
    post(desk, f"{running.get_absolute_url()}players/{erased.pairing.b_id}/erase/")
    hand_in(set_aside, "B", 1, 2)
    at_the_desk(set_aside, send_back="")
    at_the_desk(questioned, scores="", A=310, B=300)
    hand_in(questioned, "B", 300, 310)
    play(playing, MESSAGES[:3])
    post(desk, f"{running.get_absolute_url()}links/")
    archived, (won, _unfinished) = new_contest("Cupa Veche", NAMES[:4])
    at_the_desk(won, scores="", A=250, B=350)
    post(desk, f"{archived.get_absolute_url()}archive/")
    return {
        "accepted": accepted,
        "handed": handed,
        "disputed": disputed,
        "disputed, then erased": erased,
        "questioned": questioned,
        "playing": playing,
    }


def checked(*names):
    return {name: json.loads(command("check", name, "--json")) for name in names}


def files_of(games):
    """Each as a game file and as a sheet, with what `check` says of it."""
    names = []
    for kind, game in games.items():
        for page in ("game.txt", "sheet.pdf", "sheet.png"):
            names.append(f"{kind}-{page}")
            answer = Client().get(game.seat["A"].get_absolute_url() + page)
            Path(names[-1]).write_bytes(answer.content)
    command("new", "typed.txt", "--string", GAME["string"], "Ana", "Bogdan")
    command("move", "typed.txt", "H4 VENIT")
    return checked(*names, "typed.txt")


def links_given_out(mail_keys):
    """Each with a text of its page."""
    found = {}
    for seat in Seat.objects.exclude(role="arbiter", game__contest_name__gt=""):
        # A contest whose games share a string keeps the read-only links closed.
        if seat.role != "viewer" or not seat.game.contest_name:
            found[seat.get_absolute_url()] = seat.game.names["B" if seat.role == "A" else "A"]
    for key in mail_keys():
        found[f"/mail/{key}/verify/"] = found[f"/mail/{key}/stop/"] = "<form"
    for contest in Contest.objects.all():
        found[f"/standings/{contest.public_token}/"] = contest.name
        entries = contest.entries.filter(is_erased=False)
        found |= {entry.get_absolute_url(): entry.given for entry in entries}
    return found | {Invitation.objects.get().get_absolute_url(): "<form"}


def api_answer(seat):
    headers = {"Authorization": f"Bearer {seat.token}"}
    return Client().get(f"/api/games/{seat.game_id}", headers=headers).json()


def finish(games, **made):
    """Writes the backup, and `made.json` with what the release showed of it all."""
    made |= {
        "arbiter": ARBITER,
        "kinds": {kind: game.id for kind, game in games.items()},
        "pages": {one.game_id: page_of(one) for one in Contest.objects.first().pairings},
        "games": {seat.token: api_answer(seat) for seat in Seat.objects.filter(role="A")},
        "standings": {one.pk: tables(one)[0].rows for one in Contest.objects.all()},
        "cookies": {name: phone.cookies[name].value for name in ("games", "player")},
    }
    command("backup", "backup.zip")
    Path("made.json").write_text(json.dumps(made), "utf-8")
