import re

import pytest

from sirag.contest.rosters import Entrant
from sirag.web.desk import roster_matching
from sirag.web.desk.actions import players
from tests.web.contests import NAMES, Desk
from tests.web.games import text_of

pytestmark = pytest.mark.usefixtures("clock")

CHOSEN = r'<option value="([^"]*)" selected>([^<]*)'


def send(desk, preview, **changes):
    """As a browser sends the preview's form."""
    page, fields = preview.content.decode(), {}
    for name, value in re.findall(r'<input name="(\w+)" value="([^"]*)"', page):
        fields.setdefault(name, []).append(value)
    fields["category"] = [value for value, _name in re.findall(CHOSEN, page)]
    return desk.post("players/enter/", **fields | changes)


def shown_groups(preview):
    return [name for _value, name in re.findall(CHOSEN, preview.content.decode())]


def test_ages_and_categories_are_shown_as_groups_and_entered():
    desk = Desk([], age_limits=[11, 15])
    text = "Nume;Vârsta;Categoria\nA Ana;9;\nB Ion;;cadeți\nC Dan;;U11\nD Eva;10;juniori\nE Lia;;"
    preview = desk.post("players/", text=text)
    groups = [0, 1, 0, 2, 2]
    assert shown_groups(preview) == [desk.contest.group_names[at] for at in groups]
    assert text_of(preview).count("Fără an") == 1
    assert shown_groups(send(desk, preview, swap="all")) == shown_groups(preview)
    send(desk, preview)
    assert [entry.group for entry in desk.contest.entries.all()] == groups
    assert desk.entry("Ana").born == desk.contest.first_day.year - 9


def test_a_year_mended_in_the_preview_decides_the_group():
    desk = Desk([], age_limits=[11, 15])
    preview = desk.post("players/", text="Pop Ana, 1916")
    assert "chiar 1916?" in text_of(send(desk, preview, swap="0"))
    send(desk, preview, born=desk.contest.first_day.year - 10)
    assert desk.entry("Ana").group == 0


@pytest.mark.parametrize(("is_paired", "group"), [(False, 1), (True, 0)])
def test_a_later_category_moves_only_a_child_who_is_not_paired(is_paired, group):
    desk = Desk(NAMES[:2], age_limits=[13, 17])
    if is_paired:
        desk.start()
    preview = desk.post("players/", text="Nume;Categoria\nȚăranu Ana;14-17 ani")
    send(desk, preview)
    assert (desk.entry("Ana").group, desk.contest.entries.count()) == (group, 2)
    assert shown_groups(preview) == [desk.contest.group_names[group]]


def test_categories_in_a_contest_without_groups_are_said_to_be_unused():
    preview = Desk([]).post("players/", text="Nume;Categoria\nPop Ana;cadeți")
    assert "nu are categorii de vârstă" in text_of(preview)


def test_namesakes_are_not_all_compared_with_each_other(monkeypatch):
    desk, compared, may_be = Desk([]), [], roster_matching._may_be
    children = [Entrant("Ana", "Pop", 2015, f"Club {at}", f"a{at}@example.org") for at in range(80)]
    players.enter(desk.contest, children)
    monkeypatch.setattr(roster_matching, "_may_be", lambda *two: compared.append(1) or may_be(*two))
    moved = Entrant("Ana", "Pop", 2015, "Argus", "a0@example.org")
    assert players.enter(desk.contest, [moved, *children[1:]]) == 0
    assert desk.contest.entries.get(club="Argus").email == "a0@example.org"
    assert len(compared) <= 10 * len(children)


def test_doubts_about_ages_are_named_above_a_list_that_may_be_long():
    desk = Desk([], age_limits=[11, 15])
    page = desk.post("players/", text="Pop Ana, 2016\nAlbu Irina\nUrsu Dan, 1916").text
    assert re.findall(r'href="#row-\d">(.*?)<', page) == ["Irina Albu", "Dan Ursu"]
