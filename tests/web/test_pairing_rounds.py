"""Rounds that the arbiter pairs in her own way, perhaps in two tabs."""

import re

from sirag.web.accounts.models import Account
from sirag.web.desk.models import Round
from tests.web.contests import NAMES, Desk
from tests.web.games import text_of

SIX_ORDERED = ["Ana Sava", "Eva Szabo", "Dinu Șoim", "Gina Tudor", "Ilie Țăranu", "Ion Zăgan"]


def test_children_left_out_of_pairs_made_by_hand_are_named():
    desk = Desk([*NAMES, "Gina Stan", "Horia Zăgan"])
    page = text_of(desk.post("rounds/by-hand/", a=NAMES[:2], b=NAMES[2:4]))
    assert "4 copii rămân în afara acestei runde" in page
    assert "Filip Radu, Gina Stan, Eva Szőcs, Horia Zăgan." in page


def test_so_are_those_of_the_groups_that_she_did_not_choose():
    desk = Desk(age_limits=[11, 15])
    desk.contest.entries.filter(given__in=["Ana", "Dinu"]).update(chosen_group=1)
    page = desk.post("rounds/", method="swiss", count=1, group=1)
    assert "fără victorie: Bogdan Ionescu, Carla Pop." in text_of(page)


def test_the_form_remembers_her_last_choices():
    desk = Desk()
    desk.post("rounds/", method="swiss", count=1, one_a_round="on")
    desk.press_start()
    desk.post("rounds/by-hand/", a=NAMES[:1], b=[""])
    desk.press_start()
    page = desk.get("rounds/").text
    assert '<option value="swiss" selected' in page
    assert re.search(r'name="one_a_round"[^>]* checked', page)


def test_a_tab_that_is_out_of_date_starts_and_discards_nothing():
    desk = Desk()
    seen = re.search(r'name="seen" value="(\d+)"', desk.post("rounds/next/").text)[1]
    desk.post("rounds/start/", discard="", seen=seen)
    page = text_of(desk.post("rounds/start/", seen=seen))
    assert ("Nicio rundă nu mai așteaptă" in page, "Partidele au început" in page) == (True, False)
    desk.post("rounds/next/")
    for button in ({}, {"discard": ""}):
        assert "Perechile s-au schimbat" in text_of(desk.post("rounds/start/", seen=seen, **button))
    assert set(Round.objects.values_list("has_started", flat=True)) == {False}


def test_names_are_in_romanian_order_in_every_list():
    desk = Desk(SIX_ORDERED[::-1], way="paper").start()
    for path in ("players/", "ways/", "links/", "rounds/by-hand/", "standings/"):
        assert sorted(SIX_ORDERED, key=desk.get(path).text.index) == SIX_ORDERED, path


def test_so_are_the_arbiters():
    desk = Desk([])
    names = ["Sanda Pop", "Ștefan Pop", "Zoe Pop"]
    for at, name in enumerate(reversed(names)):
        desk.contest.panel.arbiters.add(Account.create(f"{at}@example.org", name, ""))
    Account.objects.update(is_owner=True)
    for address in (f"{desk.url}settings/", "/owner/"):
        assert sorted(names, key=desk.client.get(address).text.index) == names
