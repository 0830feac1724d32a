"""Every route, as each kind of visitor. A new route fails here until it is given its audience."""

import re

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from sirag.web.accounts.models import Invitation
from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Folder, Photo
from sirag.web.games.models import Event
from sirag.web.jobs.running import ask_for
from sirag.web.links import new_token
from tests.web.contests import Desk, account, photo_with_a_location

AUDIENCES = {
    "anyone": """home my-games start-game new-game referee referee-keep compare help preferences
        health manifest service-worker pocket pocket-file former-page former-game-page
        sign-in sign-out lost-password api-root openapi-json openapi-view
        create_game practice puzzle lesson game may-help search former-coach-page""",
    "whoever has its secret": """links verify unsubscribe join new-password personal personal-games
        public-standings let-in join-game reclaim word-graph""",
    "any seat": "snapshot history sheet game-file gcg review",
    "any link of a game": "arrive",
    "players and arbiter": "photo",
    "players": "command notices email push push-off receipts read-photo hand-in take-sheet",
    "the game's arbiter": "rule to-desk paper remove-photo",
    "api, any seat": "read_game sheet_pdf sheet_png",
    "api, players": "send_move api-resign api-confirm ask_correction ask_admission answer_request "
    "withdraw_request call_arbiter withdraw_call",
    "any arbiter": "desk new-contest from-sheets word-lists invite pocket-zip",
    "owner": """owner backup password-link send-again
        computer offer-backup restore close disable-account enable-account""",
    "the contest's arbiters": """today settings invite-to-contest archive players enter consent
        player export-player act-on-player handing-out rounds by-hand start-rounds round result
        cancel-round string standings spreadsheet print printed fair-strings start-bulletin bulletin
        logo resume-mail remove-arbiter delete-contest tick-sent tick-told own-sheets
        contest-name ways roster-spreadsheet copy-players move-to-group tick-all-sent plan-rounds
        reports print-reports printed-reports tick-report
        swap-colours inbox drop cancel-upload accept-ready piece piece-picture
        names-picture give-strings who-played take-apart""",
}
AUDIENCE = {name: audience for audience, names in AUDIENCES.items() for name in names.split()}
OF_A_PHOTO = ("photo", "take-sheet")


def routes(patterns=None, names=(), prefix=""):
    for one in patterns or get_resolver().url_patterns:
        own = (*names, *one.pattern.regex.groupindex)
        if isinstance(one, URLResolver):
            yield from routes(
                one.url_patterns, own, f"{one.namespace}:" if one.namespace else prefix
            )
        else:
            yield one.name, prefix + one.name, own


def test_every_route_has_an_audience():
    assert sorted(name for name, *_ in routes()) == sorted(AUDIENCE)


def is_let_in(client, address, bearer):
    headers = {"Authorization": f"Bearer {bearer}"}
    facts = {"message": "H4 VENIT", "version": 0, "turn": 1, "player": "A", "agree": True}
    body = facts | {"kind": "resign", "name": "Eva", "key": new_token()}
    answers = [
        client.get(address, headers=headers),
        client.post(address, body, "application/json", headers=headers),
    ]
    assert all(answer.status_code < 500 for answer in answers)
    return any(
        answer.status_code not in (401, 403, 404, 405)
        and not answer.get("Location", "").startswith("/sign-in/?next")
        for answer in answers
    )


@pytest.mark.parametrize("visitor", ["stranger", "viewer", "other player", "other arbiter"])
def test_nobody_gets_beyond_their_own(visitor):
    desk, elsewhere = Desk().start(), Desk().start()
    game, key = desk.game(), new_token()
    sheets.hand_in(game.pairing, "A", photo_with_a_location(), [1, 2])
    piece = Folder.objects.get().pieces.create(is_photo=True)
    ask_for(f"contest-{desk.contest.pk}-{key}", "slips")
    held = {
        "stranger": new_token(),
        "viewer": game.seat["viewer"].token,
        "other player": desk.game(1).seat["A"].token,
        # Even with the link of this game's arbiter.
        "other arbiter": game.seat["arbiter"].token,
    }[visitor]
    expected = {
        "stranger": set(),
        "viewer": {"any seat", "any link of a game", "api, any seat"},
        "other player": {"any link of a game"},
        "other arbiter": {"any arbiter", "any link of a game"},
    }[visitor]
    spare = account("rezerva@example.org")
    for name, full_name, parameters in routes():
        audience = AUDIENCE[name]
        is_own_game = "token" in parameters and visitor == "other player" and name not in OF_A_PHOTO
        if audience == "anyone" or (
            is_own_game and audience in ("any seat", "players", "players and arbiter")
        ):
            continue
        values = {
            "token": key if name in ("printed", "printed-reports") else held,
            "key": held,
            "kind": "bin",
            "digest": "0" * 64,
            "tokens": f"{held}.{new_token()}",
            "proof": default_token_generator.make_token(elsewhere.account),
            "contest": desk.contest.pk,
            "id": game.id,
            "form": "pdf",
            "name": "sirag",
            "action": "erase",
            "number": {
                "photo": Photo.objects.get().pk,
                "remove-photo": Photo.objects.get().pk,
                "take-sheet": Photo.objects.get().pk,
                "remove-arbiter": desk.account.pk,
                "piece": piece.pk,
                "piece-picture": piece.pk,
                "names-picture": piece.pk,
                "take-apart": game.pairing.pk,
                "round": 1,
                "cancel-round": 1,
                "result": game.pairing.pk,
                "swap-colours": game.pairing.pk,
                "tick-told": game.pairing.pk,
                "new-password": desk.account.pk,
                "password-link": desk.account.pk,
                "disable-account": spare.pk,
                "enable-account": spare.pk,
            }.get(name, game.pairing.a_id),
        }
        address = reverse(full_name, kwargs={one: values[one] for one in parameters})
        client = elsewhere.client if visitor == "other arbiter" else Client()
        assert is_let_in(client, address, held) == (audience in expected), address
        if (
            audience == "the contest's arbiters"
            and visitor == "other arbiter"
            and name != "start-rounds"
        ):
            # Nor through the number of their own contest.
            mixed = re.sub(r"^/desk/\d+/", elsewhere.url, address)
            assert (
                len(parameters) == 1
                or name.endswith(("round", "drop"))
                or not is_let_in(client, mixed, held)
            ), mixed
    assert [event.kind for event in Event.objects.all()] == ["handed_in"]
    assert not Invitation.objects.filter(panel=desk.contest.panel).exists()
