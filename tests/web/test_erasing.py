from sirag.web.desk.needs import send_digests
from sirag.web.notices.models import Letter
from tests.web.contests import Desk
from tests.web.games import text_of


def test_the_question_says_when_games_go_to_the_partners():
    desk = Desk().start()
    page = f"players/{desk.entry('Ana').pk}/erase/"
    assert "acordate partenerilor" in text_of(desk.get(page))
    desk.post("archive/")
    assert "acordate partenerilor" not in text_of(desk.get(page))


def test_a_waiting_digest_is_written_again_without_the_child(clock, smtp):
    desk = Desk().start()
    clock.jump_to("07-08")
    send_digests()
    assert "Țăranu" in Letter.objects.get().body
    desk.post(f"players/{desk.entry('Ana').pk}/erase/")
    send_digests()
    assert "Țăranu" not in Letter.objects.get().body


def test_a_waiting_letter_to_an_earlier_address_goes_too(smtp):
    desk = Desk()
    desk.post("links/")
    ana = desk.entry("Ana")
    desk.post(f"players/{ana.pk}/", given="Anca", email="nou@example.org")
    desk.post(f"players/{ana.pk}/erase/")
    assert not Letter.objects.filter(to=ana.email).exists()
