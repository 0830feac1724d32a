from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.digests import queue_digests
from sirag.web.games.actions import mediation
from sirag.web.hosting.worker import deliver
from sirag.web.storage import empty_log
from tests.web.contests import Desk
from tests.web.games import text_of


def test_the_question_says_when_games_go_to_the_partners():
    desk = Desk().start()
    page = f"players/{desk.entry('Ana').pk}/erase/"
    assert "acordate partenerilor" in text_of(desk.get(page))
    desk.post("archive/")
    assert "acordate partenerilor" not in text_of(desk.get(page))


def test_a_waiting_digest_leaves_without_the_child(clock, smtp):
    desk = Desk().start()
    clock.jump_to("07-08")
    queue_digests()
    desk.post(f"players/{desk.entry('Ana').pk}/erase/")
    deliver()
    (digest,) = (letter.get_content() for letter in smtp.letters)
    assert ("Țăranu" in digest, "Pop" in digest or "Ionescu" in digest) == (False, True)


def test_a_waiting_letter_to_an_earlier_address_goes_too(smtp):
    desk = Desk()
    desk.post("links/")
    ana = desk.entry("Ana")
    desk.post(f"players/{ana.pk}/", given="Anca", email="nou@example.org")
    desk.post(f"players/{ana.pk}/erase/")
    deliver()
    assert (len(smtp.letters), smtp.subjects(ana.email)) == (3, [])


@pytest.mark.django_db(transaction=True)
def test_the_name_leaves_the_files_of_sqlite():
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL keeps its own files")
    desk, file = Desk(["Ana Pop", "Zenovia Pop"]).start(), Path(connection.settings_dict["NAME"])
    desk.post(f"players/{desk.entry('Zenovia').pk}/erase/")
    assert b"Zenovia" in Path(f"{file}-wal").read_bytes()
    empty_log()
    assert b"Zenovia" not in file.read_bytes() + Path(f"{file}-wal").read_bytes()


def test_the_name_leaves_every_reason_and_the_other_words_stay():
    desk = Desk(["Zenovia Țăranu", "Bogdan Ionescu", "Carla Pop", "Dinu Radu"]).start()
    zenovia = desk.entry("Zenovia")
    own, other = sorted(
        (desk.game(0), desk.game(1)), key=lambda one: zenovia not in one.pairing.entries.values()
    )
    mediation.rule(own.id, Ruling(RulingKind.EXTEND, "Partenerul a fost în tabără.", number=3))
    mediation.rule(other.id, Ruling(RulingKind.KEEP, "Ca la Zenovia Taranu, mama Zenoviei știe."))
    desk.post(f"players/{zenovia.pk}/erase/")
    assert own.state.rulings[0].reason == "Partenerul a fost în tabără."
    assert "Ca la […], mama […] știe." in desk.client.get(other.url("A", "game.txt")).text
    stored = "".join(str(list(model.objects.values())) for model in apps.get_models())
    assert ("Zenovi" in stored, "ranu" in stored, "Carla" in stored) == (False, False, True)
