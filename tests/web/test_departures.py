"""What the partners of a child who leaves are told."""

import re
from urllib.parse import unquote

import pytest

from sirag.notation import write_game_file
from tests.web.games import text_of
from tests.web.piles import POCKET, Inbox, record_of

TO_TELL = "Anunțați partenerii"


def messages(page, entry):
    found = map(unquote, re.findall(rf'wa\.me/{entry.phone[1:]}\?text=([^"]*)', page.text))
    return [message for message in found if "a ieșit din" in message]


def leave(inbox, action="withdraw"):
    """The page that follows, and the partner."""
    pairing = inbox.pairings[0]
    return inbox.post(f"players/{pairing.a_id}/{action}/"), pairing.b


def tick(inbox):
    page = inbox.get("links/").text
    path, fate = re.search(r'(games/\d+/told/)".*?name="told" value="(\w+)"', page, re.S).groups()
    inbox.post(path, told=fate)


@pytest.mark.parametrize("action", ["withdraw", "erase"])
@pytest.mark.parametrize("way", ["paper", "link"])
def test_the_partner_of_an_unfinished_game_hears_that_they_have_won(way, action):
    inbox = Inbox(way=way, pocket_address=POCKET)
    page, partner = leave(inbox, action)
    (message,) = messages(page, partner)
    assert "ai câștigat" in message
    assert (inbox.pairings[0].a.family in message) == (action == "withdraw")
    assert messages(inbox.get("links/"), partner) == [message]
    assert TO_TELL in text_of(inbox.get())
    tick(inbox)
    assert TO_TELL not in text_of(inbox.get())


def test_a_finished_games_result_stands():
    inbox = Inbox()
    inbox.drop({"a.txt": write_game_file(record_of(inbox.pairings[0])).encode()})
    (message,) = messages(*leave(inbox))
    assert ("rezultatul rămâne" in message, "ai câștigat" in message) == (True, False)


def test_a_game_that_waits_is_told_of_again_once_it_is_decided():
    inbox = Inbox()
    pairing = inbox.pairings[0]
    slipped = re.sub(r" \d+\. (?=\S*\+)", " 1. ", write_game_file(record_of(pairing)), count=1)
    inbox.drop({"a.txt": slipped.encode()})
    (message,) = messages(*leave(inbox))
    assert "Arbitrul se uită" in message
    assert "Runda 1, cu" not in unquote(inbox.get(f"players/{pairing.b_id}/").text)
    tick(inbox)
    inbox.accept_scores()
    assert TO_TELL in text_of(inbox.get())
    assert "rezultatul rămâne" in messages(inbox.get("links/"), pairing.b)[0]


@pytest.mark.parametrize("case", ["on the server", "accepted before", "both have left"])
def test_nobody_is_told_who_has_nothing_to_hear(case):
    inbox = Inbox(way="server" if case == "on the server" else "paper")
    if case == "accepted before":
        inbox.accept_scores()
    _page, partner = leave(inbox)
    if case == "both have left":
        inbox.post(f"players/{partner.pk}/withdraw/")
    assert messages(inbox.get("links/"), partner) == []
    assert TO_TELL not in text_of(inbox.get())
