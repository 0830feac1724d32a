"""The command, the referee's page and the inbox give the same game for the same file."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sirag.notation import Record
from sirag.referee import check
from sirag.rules import Game, TileString
from sirag.web.desk.models import Piece, Reading
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.filing import file_by_hand
from sirag.web.inbox.turns import read_all
from sirag.words.shelf import built_in
from tests.samples import DATA, SHARED, assert_holds, shared
from tests.web.piles import Inbox
from tests.web.tables import press

QUICK = {
    "chat-iphone.zip",
    "messenger-html.html",
    "link-behind-text.eml",
}


def cases_in(folder):
    listed = folder / "expected.jsonl"
    lines = listed.read_text("utf-8").splitlines() if listed.exists() else []
    return [
        pytest.param(
            folder / case["file"],
            case,
            id=case["file"],
            marks=() if case["file"] in QUICK else pytest.mark.long,
        )
        for case in map(json.loads, lines)
        # The page and the inbox have no official list here, by which a word would be a finding.
        if "messages" in case and "strict" not in case
    ]


CASES = [*cases_in(DATA / "messages"), *cases_in(DATA / "inputs"), *cases_in(SHARED / "odd-files")]


def test_the_odd_files_are_among_the_cases():
    folder = shared("odd-files")
    assert any(case.values[0].parent == folder for case in CASES)


def turns_of(game):
    return list(map(str, game.turns))


def by_the_command(sirag, path, case):
    options = ["--string", case["string"]] if "string" in case else []
    _status, out, error = sirag("check", path, "--json", *options)
    assert out, error
    return json.loads(out)


def on_the_page(client, path, case):
    upload = SimpleUploadedFile(path.name, path.read_bytes())
    page = client.post("/referee/", {"file": upload, "string": case.get("string", "")})
    return turns_of(check(press(client, page, "keep/", **{"as": "txt"}).text).record.game)


def in_the_inbox(path, string):
    """Each reading that the inbox has for the game on that string."""
    start = Game.start(TileString.parse(string))
    inbox = Inbox(game=start)
    inbox.drop({path.name: path.read_bytes()})
    pieces = list(Piece.objects.filter(string__in=("", string)))
    if photos := [piece for piece in pieces if piece.is_photo]:
        # The sheets were printed for other children than this contest's.
        for photo in photos:
            if not photo.folder.pairing_id:
                file_by_hand(inbox.contest, photo.pk, inbox.pairings[0])
        read_all()
        copies = [reading.copy for reading in Reading.objects.all()]
    else:
        copies = [piece.copy for piece in pieces if piece.copy]
    reports = (Copy.from_json(copy).refereed(Record(start), built_in()) for copy in copies)
    return [turns_of(report.record.game) for report in reports]


@pytest.mark.django_db
@pytest.mark.parametrize(("path", "case"), CASES)
def test_a_file_gives_its_game_by_every_way_in(sirag, client, request, path, case):
    if path.name not in QUICK:
        request.getfixturevalue("no_helpers")
    report = by_the_command(sirag, path, case)
    turns = [turn["message"] for turn in report["turns"]]
    if not ("may_ask" in case and [one["kind"] for one in report["findings"]] == ["unsure"]):
        assert turns == case["messages"]
        for found, expected in zip(report["findings"], case["findings"], strict=True):
            assert_holds(found, expected)
    assert report["games"] == case.get("games", report["games"])
    assert on_the_page(client, path, case) == turns
    # Of a game that has not begun, the inbox keeps nothing.
    assert turns in (in_the_inbox(path, report["string"]) or [[]])
