import pytest

from sirag.web.coach.partner import answer_players
from sirag.web.desk.models import Pairing
from sirag.web.games.actions import consent, playing
from sirag.web.games.models import StoredGame
from sirag.web.hosting import worker
from sirag.web.notices.models import Notice
from tests.samples import STRING
from tests.web.contests import NAMES, Desk
from tests.web.games import Online, text_of

SAME_OPENING = STRING[:14] + STRING[14:][::-1]


def practise(client, level=1, string=STRING):
    return client.post("/practice/", {"name": "Ana", "level": level, "string": string}, follow=True)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_partner_answers_and_lets_a_move_be_taken_back(client, level, clock):
    practise(client, level)
    game = Online.of(StoredGame.objects.get())
    game.play("H4 VENIT")
    answer_players()
    assert game.state.game.turns[1].score > 0
    consent.ask_correction(game.a, 0, None, 2)
    answer_players()
    clock.live_until("07-04")
    assert (game.state.game.turns, Notice.objects.count()) == ((), 0)


def test_no_review_while_a_game_with_the_same_opening_is_unfinished(client):
    finished, live = Online(moves=31), Online(string=SAME_OPENING)
    assert "s-a încheiat" in text_of(client.post(live.url("A", "review/"), follow=True))
    assert "nu dă ajutor" in text_of(client.post(finished.url("A", "review/"), follow=True))
    playing.resign(live.a, 0)
    client.post(finished.url("A", "review/"))
    worker.coach()
    assert "VENIT" in text_of(client.get(finished.url("A", "review/")))
    Online(string=SAME_OPENING)
    assert "nu dă ajutor" in text_of(client.get(finished.url("A", "review/"), follow=True))


def test_a_prepared_rounds_string_is_refused_and_stops_a_practice_game(client):
    practise(client)
    Desk(NAMES[:2]).post("rounds/", method="swiss", count=1, typed=SAME_OPENING)
    assert "nu dă ajutor" in text_of(practise(client))
    game = Online.of(StoredGame.objects.get())
    game.play("H4 VENIT")
    answer_players()
    assert (len(game.state.game.turns), game.state.status) == (1, "over")


def test_one_button_draws_fair_strings():
    desk = Desk(NAMES[:2])
    unfair = "??" + STRING.replace("?", "")
    desk.post("rounds/", method="swiss", count=1, typed=unfair)
    assert b"<progress" in desk.post("rounds/fair/").content
    worker.coach()
    assert "ambii jokeri" in text_of(desk.get("rounds/1/"))
    desk.post("rounds/fair/", redraw="")
    worker.coach()
    pairing = Pairing.objects.get()
    assert (pairing.string != unfair, pairing.fairness["flaw"]) == (True, None)
    assert f"± {pairing.fairness['error']}" in text_of(desk.get("rounds/1/"))
