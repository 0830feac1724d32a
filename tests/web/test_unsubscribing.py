"""The link at the foot of an e-mail says what it stops."""

from sirag.web.channels.addresses import chosen
from sirag.web.channels.models import Channel
from sirag.web.games.actions import mediation
from sirag.web.hosting.worker import deliver
from tests.web.contests import Desk
from tests.web.games import Online, text_of
from tests.web.phones import Phone


def test_the_arbiter_stops_the_whole_contests_mail_and_turns_it_on_in_settings(client, smtp):
    desk = Desk(arbiter_email="contact@example.org").start()
    mediation.call_arbiter(desk.game().a)
    deliver()
    (letter,), said = smtp.letters, "toate partidele din „Cupa Verii”"
    stop = letter["List-Unsubscribe"].strip(" <>")
    assert said in letter.get_content()
    assert said in text_of(client.get(stop))
    assert "au fost oprite" not in text_of(desk.get("settings/"))
    assert said in text_of(client.post(stop))
    assert "au fost oprite" in text_of(desk.start().get("settings/"))
    desk.post("mail/")
    arbiters = desk.start().contest.seats.filter(role="arbiter")
    assert [chosen(seat.recipient).consent for seat in arbiters] == ["given"] * 6


def test_a_players_link_stops_all_their_games_in_a_contest_and_else_one(smtp):
    game, online = Desk().start().game(), Online()
    Channel.objects.update(consent="given")
    online.subscribe("B", "mama@example.org")
    for one in (game, online):
        one.play("PAS")
    deliver()
    bodies = {letter["To"]: letter.get_content() for letter in smtp.letters}
    assert f"din „Cupa Verii” în care joacă {game.pairing.b}" in bodies[game.pairing.b.email]
    assert "despre această partidă" in bodies["mama@example.org"]


def test_after_stopping_it_the_page_says_so_and_speaks_of_no_e_mail_to_open(client, smtp):
    online = Online()
    online.subscribe("A", "mama@example.org")
    client.post(f"/mail/{Channel.objects.get().key}/stop/")
    assert Phone().notices(online.url("A"))["mail"]["standing"] == "stopped"
