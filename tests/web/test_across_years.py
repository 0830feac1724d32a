"""A child who is copied into a later contest stays the same child."""

import re
from datetime import date
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from sirag.web.desk.actions import contests, privacy
from sirag.web.desk.actions.erasure_marks import marks
from sirag.web.desk.careers import career_of
from sirag.web.desk.models import Entry, Folder
from sirag.web.hosting.erasures import repeat_erasures
from tests.web.contests import Desk
from tests.web.databases import everything_stored

CHILDREN = ["Zamfira Țăranu", "Bogdan Ionescu"]


@pytest.fixture(autouse=True)
def _own_marks(settings, tmp_path):
    settings.DATA = tmp_path


def summer(year, names=()):
    return Desk(names, first_day=date(year, 7, 1), last_day=date(year, 9, 1))


def copy(old, new, **retyped):
    """The later contest's arbiter is let into the earlier one, and sends the preview back."""
    old.contest.panel.arbiters.add(new.account)
    page, cells = new.post("players/copy/", earlier=old.contest.pk).text, {}
    for name, value in re.findall(r'<input (?:type="hidden" )?name="(\w+)" value="([^"]*)"', page):
        cells.setdefault(name, []).append(retyped.get(value, value))
    new.post("players/enter/", **cells)
    return cells


def two_summers():
    old, new = summer(2027, CHILDREN).start(), summer(2028)
    old.accept_scores()
    copy(old, new)
    return old, new.start()


def contests_of(entry):
    return [one.contest for one in entry.in_all_contests]


def page_of(desk, given, path=""):
    return desk.get(f"players/{desk.entry(given).pk}/{path}").text


def test_her_page_shows_the_contests_that_this_arbiter_may_see():
    old, new = two_summers()
    new.accept_scores()
    (first,), (second,) = (one.entry("Zamfira").pairings for one in (old, new))
    scores = [str(one.scores[one.b.given == "Zamfira"]) for one in (first, second)]
    averages = re.compile(r"<text[^>]*>(\d+)</text>")
    assert averages.findall(page_of(new, "Zamfira")) == scores
    assert averages.findall(page_of(old, "Zamfira")) == scores[:1]
    assert (
        "2028"
        not in page_of(old, "Zamfira").partition('class="card career"')[2].split("</section>")[0]
    )


def test_a_row_typed_over_is_another_child_and_one_already_entered_is_joined():
    old, new = summer(2027, CHILDREN), summer(2028, ["Eva Stan", CHILDREN[1]])
    assert contests_of(new.entry("Bogdan")) == [new.contest]
    copy(old, new, Zamfira="Ilinca")
    assert contests_of(new.entry("Ilinca")) == [new.contest]
    assert contests_of(new.entry("Bogdan")) == [old.contest, new.contest]


def test_a_preview_sent_after_the_arbiter_has_left_the_contest_joins_nobody():
    old, new = summer(2027, CHILDREN), summer(2028)
    cells = copy(old, new)
    later = summer(2029)
    later.post("players/enter/", **cells)
    assert contests_of(later.entry("Bogdan")) == [later.contest]


def test_two_children_of_one_contest_never_become_one():
    old, new = summer(2027, CHILDREN), summer(2028)
    copy(old, new)
    new.contest.entries.filter(given="Bogdan").update(
        given="Radu", family="Stan", phone="", email=""
    )
    copy(old, new)
    assert len({one.child for one in new.contest.roster}) == 3


def test_erasing_reaches_every_contest_and_the_question_says_so():
    old, new = two_summers()
    contests.archive(old.contest)
    assert "„Cupa Verii” (2027)" in page_of(new, "Zamfira", "erase/")
    question = page_of(old, "Zamfira", "erase/")
    assert "al altui arbitru" in question
    assert "2028" not in question
    old.post(f"players/{old.entry('Zamfira').pk}/erase/")
    assert not re.search("zamfira|taranu|p0@example", everything_stored())
    assert len({one.child for one in Entry.objects.filter(is_erased=True)}) == 2
    assert [mark.erased for mark in marks()].count("child") == 2
    assert new.contest.pairings.get().awarded_to == new.entry("Bogdan")


def test_a_file_that_waits_in_one_contest_stops_the_erasure_in_all():
    old, new = two_summers()
    Folder.objects.create(contest=new.contest).uploads.create(name="a.zip", size=1, is_whole=True)
    refused = old.post(f"players/{old.entry('Zamfira').pk}/erase/")
    assert "și în alt concurs" in refused.text
    assert Entry.objects.filter(given="Zamfira").count() == 2
    assert marks() == []


def test_an_erasure_cut_short_between_two_contests_is_completed(monkeypatch):
    _old, new = two_summers()

    def stop(_contest):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(privacy, "forget_prints", stop)
        with pytest.raises(SystemExit):
            privacy.erase(new.entry("Zamfira"))
    assert Entry.objects.filter(given="Zamfira").count() == 1
    repeat_erasures()
    assert "zamfira" not in everything_stored()


def test_her_record_goes_with_her_last_contest():
    old, new = two_summers()
    key = new.entry("Zamfira").child
    contests.delete(old.contest)
    assert contests_of(new.entry("Zamfira")) == [new.contest]
    contests.delete(new.contest)
    assert not re.search(f"zamfira|{key.casefold()}", everything_stored())


def test_the_migration_takes_no_two_entries_for_one_child():
    summer(2027, CHILDREN), summer(2028, CHILDREN)
    Entry.objects.update(child="one default for all")
    migration = import_module("sirag.web.desk.migrations.0018_children_across_contests")
    migration.make_each_a_child_of_her_own(apps, SimpleNamespace(connection=connection))
    assert len({one.child for one in Entry.objects.all()}) == 4


def test_a_bye_is_told_apart_from_her_games():
    desk = summer(2027, [*CHILDREN, "Eva Stan"]).start(3)
    desk.accept_scores()
    table = career_of(desk.entry("Eva"), desk.account).table
    cells = dict(zip(table.header, table.rows[0], strict=True))
    assert (cells["Partide"], cells["Nejucate"]) == (2, 1)


def test_a_print_that_an_erasure_has_dropped_tells_the_arbiter_so():
    desk = summer(2027, CHILDREN).start()
    address = desk.post("print/", kind="diplomas").redirect_chain[-1][0]
    privacy.erase(desk.entry("Zamfira"))
    assert "nu mai este la zi" in desk.client.get(address).text
