"""A child's photo: read, confirmed, and then in the arbiter's inbox."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sirag.web.desk.models import Photo
from sirag.web.inbox.models import Snapshot
from sirag.web.inbox.turns import read_all
from tests.pencil.sheets import as_png
from tests.samples import played
from tests.web.contests import NAMES, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import Phone
from tests.web.piles import GAME, SCORES, Inbox, as_jpeg, printed


def send(inbox, picture):
    return Phone().send_photo(inbox.game().url("A"), picture).json()


def confirm(inbox, *scores, **facts):
    return Phone().hand_in(inbox.game().url("A"), *scores, **facts)


def receipts(inbox):
    return [tuple(one["scores"]) for one in Phone().receipts(inbox.game().url("B"))]


def test_the_child_only_confirms_the_scores_and_gets_a_receipt():
    inbox = Inbox(NAMES[:2])
    assert send(inbox, printed(inbox.pairings[0])) == {"scores": list(SCORES), "advice": ""}
    assert not Photo.objects.exists()
    for _tap in range(2):
        assert confirm(inbox, *SCORES).status_code == 200
    assert (receipts(inbox), Snapshot.objects.count()) == ([tuple(SCORES)], 0)
    read_all()
    assert inbox.pile("ready") == inbox.pairings
    send(inbox, printed(inbox.pairings[0]))
    confirm(inbox, 1, 2)
    read_all()
    assert "Scorurile predate diferă" in inbox.problems()


def test_a_photo_that_cannot_be_read_says_why_and_can_still_be_handed_in():
    inbox = Inbox(NAMES[:2])
    look = send(inbox, photo_with_a_location())
    assert (look["scores"], "mai de aproape" in look["advice"]) == (None, True)
    assert confirm(inbox, 400, None).status_code == 400
    confirm(inbox, 400, 300)
    assert receipts(inbox) == [(400, 300)]
    read_all()
    assert inbox.pile("doubtful") == inbox.pairings


def test_a_photo_may_show_another_games_sheet_too():
    inbox = Inbox(NAMES[:2])
    pages = [Image.open(io.BytesIO(printed(inbox.pairings[0], one))) for one in (played(), GAME)]
    both = Image.new("RGB", (pages[0].width, 2 * pages[0].height))
    for at, page in enumerate(pages):
        both.paste(page, (0, at * page.height))
    assert send(inbox, as_png(both))["scores"] == list(SCORES)


def test_unlikely_scores_are_taken_only_when_the_child_insists():
    inbox = Inbox(NAMES[:2])
    send(inbox, photo_with_a_location())
    assert "4000 – 300" in confirm(inbox, 4000, 300).json()["doubt"]
    assert receipts(inbox) == []
    confirm(inbox, 4000, 300, insist=True)
    assert receipts(inbox) == [(4000, 300)]


def test_a_file_that_is_no_picture_gets_a_sentence_and_a_form_from_elsewhere_is_refused(client):
    inbox = Inbox(NAMES[:2])
    assert send(inbox, b"Tur 1. H4 VENIT")["detail"].endswith(".")
    address = inbox.game().url("A", "sheets/read")
    assert client.post(address, photo_with_a_location(), "text/plain").status_code == 403
    assert not Snapshot.objects.exists()


def test_another_pairs_sheet_is_not_taken_in_silence():
    inbox = Inbox(shared=True)
    assert "pentru alți jucători" in send(inbox, printed(inbox.pairings[1]))["advice"]
    confirm(inbox, *SCORES)
    read_all()
    assert ("pentru alți jucători" in inbox.problems(), inbox.pile("ready")) == (True, [])


def test_the_referees_page_reads_several_photos_of_a_game_together(client):
    game = Inbox(NAMES[:2]).pairings[0]
    pictures = printed(game), as_jpeg(printed(game))

    def checked(*files):
        uploads = [SimpleUploadedFile("f.png", one) for one in files]
        return text_of(client.post("/referee/", {"file": uploads}))

    assert "{} – {}".format(*SCORES) in checked(*pictures)
    assert "un singur fișier" in checked(pictures[0], b"Tur 1. H4 VENIT")
