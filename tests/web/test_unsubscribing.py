"""The link at the foot of an e-mail says what it stops."""

from sirag.web.games.actions import mediation
from sirag.web.games.models import Seat
from sirag.web.notices.models import Letter
from tests.web.contests import Desk
from tests.web.games import text_of


def test_the_arbiter_stops_the_whole_contests_mail_and_turns_it_on_in_settings(client, smtp):
    desk = Desk(arbiter_email="contact@example.org").start()
    mediation.call_arbiter(desk.game().a)
    letter, said = Letter.objects.get(), "toate partidele din „Cupa Verii”"
    assert said in letter.body
    assert said in text_of(client.get(letter.unsubscribe))
    assert "au fost oprite" not in text_of(desk.get("settings/"))
    assert said in text_of(client.post(letter.unsubscribe))
    assert "au fost oprite" in text_of(desk.start().get("settings/"))
    desk.post("mail/")
    arbiters = desk.start().contest.seats.filter(role="arbiter")
    assert list(arbiters.values_list("wants_mail", flat=True)) == [True] * 6


def test_a_players_link_stops_all_their_games_unless_the_address_was_given_in_one(client, smtp):
    game = Desk().start().game()
    client.post(game.url("B", "notices/"), {"email": "mama@example.org"})
    Seat.objects.filter(role__in="AB").update(wants_mail=True)
    game.play("PAS", "PAS")
    bodies = {one.notice.seat.role: one.body for one in Letter.objects.exclude(notice=None)}
    assert f"din „Cupa Verii” în care joacă {game.pairing.a}" in bodies["A"]
    assert "despre această partidă" in bodies["B"]
