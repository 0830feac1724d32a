"""A button that is pressed twice, or in a stale tab, says what has become of the first press."""

from sirag.web.desk.models import Piece
from tests.web.contests import NAMES
from tests.web.games import text_of
from tests.web.piles import Inbox, last_link


def test_results_that_are_accepted_already_are_not_said_to_be_left_as_they_were():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=last_link(inbox.pairings[0], "A"))
    stamps = inbox.stamps()
    inbox.post("inbox/accept/", game=stamps)
    said = text_of(inbox.post("inbox/accept/", game=stamps))
    assert ("Am acceptat" in said, "s-a schimbat" in said) == (True, False)


def test_a_child_who_is_erased_already_is_no_broken_link():
    inbox = Inbox(NAMES[:2])
    path = f"players/{inbox.entry('Ana').pk}/erase/"
    inbox.post(path)
    again = inbox.post(path)
    assert (again.status_code, "au fost șterse" in text_of(again)) == (200, True)


def test_nor_is_a_file_that_is_deleted_already():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text="pâine, lapte")
    path = f"inbox/{Piece.objects.get().pk}/"
    inbox.post(path, remove="")
    again = inbox.post(path, remove="")
    assert (again.status_code, "mutat sau șters" in text_of(again)) == (200, True)
