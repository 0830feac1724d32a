"""A child's photo: read, confirmed, and then in the arbiter's inbox."""

from django.core.files.uploadedfile import SimpleUploadedFile

from sirag.web.desk.models import Photo
from sirag.web.inbox.models import Snapshot
from sirag.web.inbox.readings import read_all
from tests.web.contests import NAMES, photo_with_a_location
from tests.web.games import text_of
from tests.web.piles import SCORES, Inbox, as_jpeg, printed


def send(client, inbox, picture):
    photo = SimpleUploadedFile("fisa.jpg", picture)
    return client.post(inbox.game().url("A", "hand-in/"), {"photo": photo})


def confirm(client, inbox, a, b):
    scores = {"A": a, "B": b, "confirm": ""}
    return text_of(client.post(inbox.game().url("A", "hand-in/"), scores, follow=True))


def test_the_child_only_confirms_the_scores_and_gets_a_receipt(client):
    inbox = Inbox(NAMES[:2])
    page = send(client, inbox, printed(inbox.pairings[0]))
    assert all(f'value="{score}"' in page.text for score in SCORES)
    assert not Photo.objects.exists()
    for _tap in range(2):
        assert "Dovada predării" in confirm(client, inbox, *SCORES)
    assert (Photo.objects.count(), Snapshot.objects.count()) == (1, 0)
    personal = client.get(inbox.pairings[0].a.get_absolute_url())
    assert "{} – {}".format(*SCORES) in text_of(personal)
    read_all()
    assert inbox.pile("ready") == inbox.pairings
    confirm_other = send(client, inbox, printed(inbox.pairings[0]))
    assert (confirm_other.status_code, "Dovada" in confirm(client, inbox, 1, 2)) == (200, True)
    read_all()
    assert "Scorurile predate diferă" in inbox.problems()


def test_a_photo_that_cannot_be_read_says_why_and_can_still_be_handed_in(client):
    inbox = Inbox(NAMES[:2])
    page = text_of(send(client, inbox, photo_with_a_location()))
    assert ("Scrie scorurile finale" in page, "mai de aproape" in page) == (True, True)
    assert "Dovada" not in confirm(client, inbox, 400, "")
    assert "Dovada" in confirm(client, inbox, 400, 300)
    read_all()
    assert inbox.pile("doubtful") == inbox.pairings


def test_another_pairs_sheet_is_not_taken_in_silence(client):
    inbox = Inbox(shared=True)
    assert "pentru alți jucători" in text_of(send(client, inbox, printed(inbox.pairings[1])))
    confirm(client, inbox, *SCORES)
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
