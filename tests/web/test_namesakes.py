"""Rows that look like a child already entered."""

import io
import re
import zipfile
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.utils.text import slugify

from sirag.notation import write_game_file
from sirag.web.desk.actions import players
from sirag.web.desk.models import Piece
from sirag.web.games.actions import playing, rematches
from sirag.web.games.models import Seat
from tests.web.contests import Desk
from tests.web.games import Online, text_of
from tests.web.piles import Inbox, last_link, printed, record_of

ANDREI = {"given": "Andrei", "family": "Popescu", "born": 2015, "club": "", "email": ""} | {
    "phone": "+40722111111"
}
OTHER = ANDREI | {"phone": "+40744222222"}
ASKED = "Este un copil deja înscris?"


@pytest.fixture
def desk():
    desk = Desk([])
    enter(desk, ANDREI)
    desk.post("players/consent/", all="")
    return desk


def enter(desk, *rows, **answers):
    columns = {fact: [row[fact] for row in rows] for fact in ANDREI}
    return desk.post("players/enter/", **columns, **answers)


def choices(page):
    """The answers offered; the last is "another child"."""
    return [{name: value} for name, value in re.findall(r'"(child-\d+)" value="(.*?)"', page.text)]


def entered(desk):
    entries = desk.contest.entries.order_by("pk")
    return [(one.given, one.phone, bool(one.consent_day)) for one in entries]


@pytest.mark.parametrize("row", [OTHER, ANDREI | {"phone": "", "email": "alt@example.org"}])
def test_a_namesake_with_another_contact_is_asked_about_and_both_are_kept(desk, row):
    page = enter(desk, row)
    assert ASKED in text_of(page)
    assert entered(desk) == [("Andrei", ANDREI["phone"], True)]
    for _double_click in range(2):
        enter(desk, row, **choices(page)[-1])
    assert ASKED not in text_of(enter(desk, row, ANDREI))
    assert entered(desk) == [("Andrei", ANDREI["phone"], True), ("Andrei", row["phone"], False)]


def test_or_it_is_the_same_child_with_a_new_phone(desk):
    enter(desk, OTHER, **choices(enter(desk, OTHER))[0])
    assert entered(desk) == [("Andrei", OTHER["phone"], True)]


def test_a_namesake_typed_with_no_contact_can_be_kept_too(desk):
    (another,) = choices(desk.post("players/", text="Popescu Andrei, 2015"))
    for _double_click in range(2):
        enter(desk, ANDREI | {"phone": ""}, **another)
    assert len(entered(desk)) == 2


def test_two_rows_never_go_into_one_child_unasked():
    desk = Desk([])
    enter(desk, ANDREI | {"phone": ""})
    assert text_of(enter(desk, ANDREI, OTHER)).count(ASKED) == 2


@pytest.mark.parametrize("mended", [{"given": "Andrei-Ion"}, {"family": "Popesco"}])
def test_the_old_row_of_a_mended_name_is_asked_about_and_the_name_stays(desk, mended):
    desk.post(f"players/{desk.entry('Andrei').pk}/", **ANDREI | mended)
    enter(desk, ANDREI, **choices(enter(desk, ANDREI))[0])
    assert desk.contest.entries.get() == desk.contest.entries.get(**mended)


def test_siblings_and_twins_listed_together_raise_no_question(desk):
    enter(desk, ANDREI | {"given": "Ioana", "born": 2012})
    for _again in range(2):
        enter(desk, ANDREI | {"given": "Matei"}, ANDREI)
    assert [given for given, *_rest in entered(desk)] == ["Andrei", "Ioana", "Matei"]


def test_an_answer_stays_with_its_row_when_one_above_is_left_out(desk):
    page = enter(desk, ANDREI | {"given": "Ion", "born": 2010}, OTHER)
    enter(desk, ANDREI | {"given": "", "family": ""}, OTHER, **choices(page)[-1])
    assert len(entered(desk)) == 2


@pytest.mark.parametrize(
    ("first", "second", "tags"),
    [
        ({"club": "Olimpia"}, {"club": "CSM Cluj", "born": 2016}, ["Olimpia", "CSM Cluj"]),
        ({"club": "Olimpia"}, {"club": "olimpia", "born": 2016}, ["1", "2"]),
        ({"club": "CSM 2015"}, {"club": "Olimpia", "born": 2016}, ["1", "2"]),
        ({}, {"club": "Olimpia"}, ["1", "2"]),
    ],
)
def test_namesakes_are_told_apart_wherever_she_has_to_choose(first, second, tags):
    desk = Desk([], way="paper")
    enter(desk, ANDREI | first, OTHER | second)
    game = desk.start().game()
    names = [f"Andrei Popescu ({tag})" for tag in tags]
    assert sorted(game.state.record.names.values()) == sorted(names)
    for path in ("", "ways/", "links/", "rounds/1/", "standings/", game.at_desk):
        assert [name in text_of(desk.get(path)) for name in names] == [True, True], path
    files = zipfile.ZipFile(io.BytesIO(desk.printed("own_sheets"))).namelist()
    assert sorted(files) == sorted(f"popescu-andrei-{slugify(tag)}.pdf" for tag in tags)


@pytest.mark.parametrize(("path", "facts"), [("", OTHER | {"given": "Andi"}), ("erase/", {})])
def test_a_name_is_plain_again_once_no_other_child_has_it(path, facts):
    desk = Desk([])
    enter(desk, ANDREI, OTHER)
    game = desk.start().game()
    desk.post(f"players/{desk.contest.entries.latest('pk').pk}/{path}", **facts)
    assert "Andrei Popescu" in game.state.record.names.values()
    assert "(" not in "".join(game.state.record.names.values())


def test_on_one_string_for_all_each_namesakes_result_finds_its_own_game():
    inbox = Inbox(["Ana Pop"] * 4, shared=True)
    first, second = inbox.pairings
    inbox.drop({"a.png": printed(first), "b.txt": write_game_file(record_of(second)).encode()})
    pieces = Piece.objects.order_by("name")
    assert [piece.folder.pairing for piece in pieces] == [first, second]
    assert "alți jucători" not in inbox.problems()


def tagged_by_year(desk):
    """As Sirag 0.2 did."""
    for born, entry in enumerate(desk.contest.entries.order_by("pk"), start=2013):
        players.write_changes(entry, {"born": born, "tag": str(born)})


def take_the_years_out():
    migration = import_module("sirag.web.desk.migrations.0011_no_years_in_names")
    migration.number_instead(apps, connection.schema_editor())


def test_stored_years_leave_the_tags_the_seats_and_the_rematches():
    desk = Desk(["Maria Pop", "Maria Pop"]).start()
    tagged_by_year(desk)
    seat = desk.game().seat["A"]
    for _rematch in range(2):
        playing.resign(Online.of(seat.game).b, 0)
        seat = rematches.join(seat)
    take_the_years_out()
    assert [entry.tag for entry in desk.contest.entries.order_by("pk")] == ["1", "2"]
    names = Seat.objects.filter(role__in="AB").values_list("name", flat=True)
    assert sorted(names) == ["Maria Pop (1)"] * 3 + ["Maria Pop (2)"] * 3


def test_sheets_and_links_that_bear_a_year_still_find_their_games():
    inbox = Inbox(["Ana Pop"] * 4, shared=True)
    tagged_by_year(inbox)
    first, second = inbox.contest.pairings
    files = {"a.png": printed(first), "b.txt": last_link(second, "A").encode()}
    assert "(20" in str(first.a)
    take_the_years_out()
    inbox.drop(files)
    assert [piece.folder.pairing for piece in Piece.objects.all()] == [first, second]
    assert "alți jucători" not in inbox.problems()
