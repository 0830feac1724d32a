"""A file holds up a decision only if it may be a game's, and the question then leads to it."""

import io

import pytest
from PIL import Image

from sirag.web.desk.models import Piece
from tests.web.contests import NAMES, photo_with_a_location
from tests.web.games import text_of
from tests.web.piles import Inbox, last_link


def test_a_holiday_photo_is_not_kept_and_holds_up_no_erasure():
    inbox, sea = Inbox(NAMES[:2]), io.BytesIO()
    Image.new("RGB", (400, 300), "dodgerblue").save(sea, "JPEG")
    assert "nu arată o fișă" in text_of(inbox.drop({"la mare.jpg": sea.getvalue()}))
    assert not Piece.objects.get().jpeg
    inbox.post(f"players/{inbox.entry('Ana').pk}/erase/")
    assert inbox.contest.entries.filter(is_erased=True).count() == 1


@pytest.mark.parametrize(
    ("action", "is_accepted"), [("withdraw", False), ("erase", False), ("erase", True)]
)
def test_a_question_offers_no_button_that_would_be_refused(action, is_accepted):
    inbox = Inbox(NAMES[:2])
    if is_accepted:
        inbox.drop(text=last_link(inbox.pairings[0], "A"))
        inbox.accept_all()
    inbox.drop({"neclara.jpg": photo_with_a_location()})
    page = inbox.get(f"players/{inbox.entry('Ana').pk}/{action}/")
    assert "ar putea fi" in text_of(page)
    assert f'class="button primary" href="{inbox.url}inbox/"' in page.text
    assert '<button class="primary"' not in page.text
