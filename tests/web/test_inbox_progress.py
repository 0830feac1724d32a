"""A long file shows how far it has got, can be cancelled, and holds up no other game."""

import time

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sirag.door.bounds import TooHeavy
from sirag.door.pictures import pixels
from sirag.notation import write_game_file
from sirag.rules import Player
from sirag.web import helper
from sirag.web.desk.models import Part, Piece, Upload
from sirag.web.inbox import turns, uploads
from sirag.web.inbox.files import tasks
from sirag.web.inbox.turns import read_all
from tests.door.writers import zipped
from tests.web.contests import photo_with_a_location
from tests.web.games import text_of
from tests.web.piles import GAME, Inbox, record_of


class Killed(BaseException):
    pass


class Worker:
    """Reads in this process, a leaf at a turn, and lets the arbiter act before any leaf."""

    def __init__(self):
        self.examined, self.before = [], {}

    def call(self, function, *arguments, progress=None, **_bounds):
        if function is tasks.examine:
            name = arguments[0].name.rpartition(" ")[2]
            self.before.pop(name, lambda: None)()
            self.examined.append(name)
        return function(*arguments, **{"progress": progress} if progress else {})


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(helper, "call", (worker := Worker()).call)
    monkeypatch.setattr(turns, "SECONDS_OF_A_TURN", 0)
    return worker


def typed(pairing, game=GAME):
    return write_game_file(record_of(pairing, game)).encode()


def add(inbox, name, data):
    inbox.post(inbox.drop_path, files=SimpleUploadedFile(name, data))


def add_zip(inbox, pairing, last=None):
    """Three copies of a game, each a move further than the one before."""
    games = GAME.rewound(2), GAME.rewound(3), last or GAME.rewound(4)
    add(
        inbox,
        "vara.zip",
        zipped({f"{at}.txt": typed(pairing, one) for at, one in enumerate(games)}),
    )


def accept_as_offered(inbox):
    assert 'name="last_upload"' in inbox.get("inbox/").text
    inbox.post("inbox/accept/", game=inbox.stamps(), last_upload=Upload.objects.last().pk)


def test_each_file_shows_how_far_it_has_got(worker):
    inbox, pages = Inbox(), []
    add_zip(inbox, inbox.pairings[0])
    assert "vara.zip își așteaptă rândul" in text_of(inbox.get("inbox/"))
    worker.before["2.txt"] = lambda: pages.append(text_of(inbox.get("inbox/")))
    read_all()
    assert "vara.zip citite: 2 din 3" in pages[0]
    assert "vara.zip" not in text_of(inbox.get("inbox/"))


def test_a_restart_goes_on_where_it_was(worker):
    def kill():
        raise Killed

    inbox = Inbox()
    add_zip(inbox, inbox.pairings[0])
    worker.before["2.txt"] = kill
    with pytest.raises(Killed):
        read_all()
    read_all()
    assert (worker.examined, Piece.objects.count()) == (["0.txt", "1.txt", "2.txt"], 3)


def test_one_press_cancels_one_file_and_keeps_what_was_read(worker):
    inbox, answers = Inbox(shared=True), []
    add_zip(inbox, inbox.pairings[0])
    number = Upload.objects.get().pk

    def cancel():
        add(inbox, "alta.txt", typed(inbox.pairings[1]))
        answers.append(text_of(inbox.post("inbox/cancel/", upload=number)))

    worker.before["1.txt"] = cancel
    read_all()
    assert "„vara.zip”. Ce s-a citit deja din el rămâne." in answers[0]
    assert [piece.name for piece in Piece.objects.all()] == ["vara.zip › 0.txt", "alta.txt"]
    assert (Part.objects.count(), inbox.pile("ready")) == (0, inbox.pairings[1:])


def test_a_helper_is_stopped_in_the_middle_of_a_cancelled_file(monkeypatch):
    inbox, call = Inbox(), helper.call

    def endless(_task, *_arguments, **options):
        uploads.cancel(inbox.contest, Upload.objects.get().pk)
        call(time.sleep, 30, **options)
        pytest.fail("The helper was left to finish.", pytrace=False)

    monkeypatch.setattr(helper, "call", endless)
    inbox.drop(text="H4 VENIT")
    assert (Upload.objects.count(), Piece.objects.count()) == (0, 0)


def test_a_game_that_comes_after_a_long_file_is_accepted_while_that_is_read(worker):
    inbox, seen = Inbox(shared=True), []
    add_zip(inbox, inbox.pairings[0], last=GAME)
    add(inbox, "alta.txt", typed(inbox.pairings[1]))

    def accept():
        accept_as_offered(inbox)
        seen.extend(one.is_accepted for one in inbox.contest.pairings)

    worker.before["2.txt"] = accept
    read_all()
    assert (seen, inbox.pile("ready")) == ([False, True], inbox.pairings[:1])


OTHER_ENDINGS = [GAME.rewound(6).resign(Player.A), GAME.rewound(6).pass_turn()]


@pytest.mark.parametrize("other", OTHER_ENDINGS, ids=["resigned", "unfinished"])
def test_an_accepted_game_comes_back_if_the_waiting_file_tells_it_otherwise(worker, other):
    inbox = Inbox()
    game = inbox.pairings[0]
    inbox.drop({"a.txt": typed(game)})
    add(inbox, "b.txt", typed(game, other))
    accept_as_offered(inbox)
    assert inbox.game().pairing.is_accepted
    read_all()
    assert inbox.pile("doubtful") == [game]
    assert "De verificat (1)" in text_of(inbox.get())


def test_nothing_is_accepted_while_a_file_waits_that_her_page_did_not_show(worker):
    inbox = Inbox()
    inbox.drop({"a.txt": typed(inbox.pairings[0])})
    add(inbox, "b.txt", b"b")
    shown = Upload.objects.get().pk
    add(inbox, "c.txt", b"c")
    answer = inbox.post("inbox/accept/", game=inbox.stamps(), last_upload=shown)
    assert ("încă citește" in text_of(answer), inbox.game().pairing.is_accepted) == (True, False)


def test_a_chats_photo_that_is_past_the_bounds_is_told_of(worker, monkeypatch):
    def refuse():
        raise TooHeavy

    monkeypatch.setattr(pixels, "next_item", refuse)
    inbox = Inbox()
    export = {"_chat.txt": typed(inbox.pairings[0]), "IMG-1.jpg": photo_with_a_location()}
    page = text_of(inbox.drop({"chat.zip": zipped(export)}))
    assert "IMG-1.jpg Citirea cere prea multă memorie" in page
    assert inbox.pile("ready") == inbox.pairings[:1]
