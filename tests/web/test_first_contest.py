"""The five steps of a new contest, and how the desk leads on from there to the diplomas."""

import re
from datetime import date
from html import unescape
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import sirag.web
from sirag.contest.rosters import Entrant
from sirag.rules import TileString
from sirag.web.coach import engine_tasks, jobs
from sirag.web.desk.actions import players
from sirag.web.desk.forms import ContestForm
from sirag.web.desk.models import Contest, Pairing
from sirag.web.hosting import worker
from tests.samples import STRING
from tests.web.contests import NAMES, Desk, account, message_to
from tests.web.games import text_of
from tests.web.races import meeting

EIGHT = [*NAMES, "Gina Stan", "Horia Zăgan"]
FEDERATIONS = {"age_limits": [11, 15], "way": "paper"}


@pytest.fixture
def arbiter():
    client = Client()
    client.force_login(account("maria@example.org"))
    return client


def as_shown(client, **typed):
    """What a browser posts from the first step."""
    fields = re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', client.get("/desk/new/").text)
    own = {name: unescape(value) for name, value in fields if name in ContestForm.base_fields}
    return own | {"name": "Cupa Verii"} | typed


def main_button(page):
    (label,) = re.findall(r'class="[^"]*primary[^>]*>([^<]*)', page.text)
    return label


def test_the_defaults_are_the_federations(clock, arbiter):
    arbiter.post("/desk/new/", as_shown(arbiter))
    contest = Contest.objects.get()
    assert [re.search(r"\d+–\d+", one)[0] for one in contest.group_names] == [
        "7–11",
        "12–15",
        "16–20",
    ]
    assert (contest.last_day, contest.way) == (date(2027, 9, 1), "paper")
    assert (contest.may_look_up, contest.is_public, contest.least_spread) == (True, False, 50)


def test_a_form_sent_twice_makes_one_contest(arbiter):
    form = as_shown(arbiter)
    answers = [arbiter.post("/desk/new/", form | {"arbiter_name": one}) for one in ("Ana", "Eva")]
    contest = Contest.objects.get()
    assert (answers[0].url, contest.arbiter_name) == (answers[1].url, "Eva")
    players.enter(contest, [Entrant("Ana", "Pop")])
    assert "Aveți deja un concurs" in text_of(arbiter.post("/desk/new/", form))
    arbiter.post("/desk/new/", form | {"first_day": "2040-07-01", "last_day": "2040-09-01"})
    assert Contest.objects.count() == 2


def test_nor_do_two_at_the_same_moment(arbiter, transactional_db):
    form, other = as_shown(arbiter), Client()
    other.cookies = arbiter.cookies
    meeting(lambda: arbiter.post("/desk/new/", form), lambda: other.post("/desk/new/", form))
    assert Contest.objects.count() == 1


def test_a_word_list_is_added_without_leaving_the_form(arbiter):
    words = SimpleUploadedFile("clubul.txt", b"ABAC\nVENIT\n")
    page = arbiter.post("/desk/new/", as_shown(arbiter, words=words, arbiter_phone="x"))
    chosen = re.search(r'<option value="([^"]+)" selected', page.text)[1]
    assert ("clubul" in chosen, 'value="Cupa Verii"' in page.text) == (True, True)
    page = arbiter.post("/desk/new/", as_shown(arbiter, words=SimpleUploadedFile("a.txt", b"123")))
    assert ("id_words_error" in page.text, 'value="Cupa Verii"' in page.text) == (True, True)
    words.seek(0)
    arbiter.post("/desk/new/", as_shown(arbiter, words=words))
    assert Contest.objects.get().word_list == chosen


def test_she_resumes_where_she_left_off():
    desk = Desk([])

    def resumes_at():
        return re.search(rf'class="card" href="{desk.url}(.*?)"', desk.client.get("/desk/").text)[1]

    assert resumes_at() == "players/"
    players.enter(desk.contest, [Entrant("Ana", "Pop"), Entrant("Eva", "Stan")])
    assert resumes_at() == "ways/"
    desk.post("ways/", way="paper")
    assert (resumes_at(), main_button(desk.get())) == ("rounds/1/", "Continuă pregătirea")
    desk.press_start()
    assert (resumes_at(), main_button(desk.get())) == ("", "Distribuie partidele")


def test_going_back_to_change_the_children_or_the_groups_makes_the_pairs_anew():
    desk = Desk(**FEDERATIONS)
    for change in (
        lambda: players.enter(desk.contest, [Entrant("Gina", "Stan", 2016)]),
        lambda: desk.post(f"players/{desk.entry('Gina').pk}/group/", group=2),
        lambda: desk.change(age_limits="9"),
        lambda: desk.post(f"players/{desk.entry('Gina').pk}/erase/"),
    ):
        desk.post("ways/", way="paper")
        planned = list(Pairing.objects.all())
        desk.post("ways/", way="paper")
        assert list(Pairing.objects.all()) == planned != []
        change()
        assert not desk.contest.rounds.exists()


def test_ways_are_chosen_for_all_and_child_by_child(settings):
    settings.THIS_COMPUTER_ONLY = True
    desk = Desk(way="paper")
    ana = f"way-{desk.entry('Ana').pk}"
    for path in ("ways/", "settings/", f"players/{desk.entry('Ana').pk}/"):
        assert 'value="server"' not in desk.get(path).text
    assert "Alegeți unul dintre" in text_of(desk.post("ways/", way="server"))
    assert "e nevoie de această adresă" in text_of(desk.post("ways/", way="paper", **{ana: "link"}))
    assert not desk.contest.rounds.exists()
    desk.post("ways/", way="link", pocket_address="club.example/sirag/", **{ana: "paper"})
    plays = {one.given: one.plays for one in Contest.objects.get().roster}
    assert plays == {"Ana": "paper", "Bogdan": "link", "Carla": "link", "Dinu": "link"}


def test_a_child_alone_in_a_group_is_pointed_out_and_moved():
    desk = Desk(NAMES[:3], **FEDERATIONS)
    players.enter(desk.contest, [Entrant("Gina", "Stan", desk.contest.first_day.year - 17)])
    assert "Gina Stan este singurul copil" in text_of(desk.get("players/"))
    assert "fără victorie: Gina Stan." in text_of(desk.post("rounds/next/"))
    desk.post(f"players/{desk.entry('Gina').pk}/group/", group=0)
    assert "fără victorie" not in text_of(desk.post("rounds/next/"))
    assert not Pairing.objects.filter(b=None).exists()


def test_a_list_with_no_years_plays_in_one_group():
    desk = Desk([], **FEDERATIONS)
    assert 'name="one_group" checked' in desk.post("players/", text="Pop Ana\nStan Eva").text
    blank = dict.fromkeys(("born", "club", "email", "phone"), ("", ""))
    desk.post(
        "players/enter/", given=["Ana", "Eva"], family=["Pop", "Stan"], one_group="on", **blank
    )
    assert Contest.objects.get().age_limits == []


def test_drawn_strings_are_made_fair_unasked_and_her_own_are_only_judged(monkeypatch):
    def engine(task, string, _words, redraw):
        assert task is engine_tasks.judged
        return (TileString.shuffled(), {"flaw": None}) if redraw else (string, {"flaw": "jokers"})

    monkeypatch.setattr(jobs.helper, "call", engine)
    desk = Desk()
    page = desk.post("rounds/", method="swiss", count=1, typed=STRING)
    assert ("<progress" in page.text, 'class="primary" disabled' in page.text) == (True, True)
    drawn = Pairing.objects.last().string
    worker.judge_strings()
    own, fair = Pairing.objects.all()
    assert (own.string, fair.string != drawn) == (STRING, True)
    page = desk.get("rounds/1/")
    assert ("1 partidă are un șir neechilibrat" in page.text, "disabled" in page.text) == (
        True,
        False,
    )


def test_if_the_engine_fails_she_is_told_and_can_start(monkeypatch):
    monkeypatch.setattr(jobs.helper, "call", None)
    desk = Desk()
    desk.post("rounds/next/")
    worker.judge_strings()
    page = desk.get("rounds/1/")
    assert ("nu a putut verifica" in page.text, "disabled" in page.text) == (True, False)


def test_the_desk_leads_through_a_summer_to_the_diplomas(clock):
    desk = Desk(EIGHT, last_day=date(2027, 9, 1), **FEDERATIONS)
    assert "8 partide, de terminat până pe 1 august" in text_of(desk.post("rounds/next/"))
    desk.press_start()
    assert "1 august" in message_to(desk, desk.entry("Ana"))
    page = desk.post("links/sent/", sent=Pairing.objects.last().pk)
    assert main_button(page) == "Deschide fișele primite"
    clock.jump_to("08-02")
    desk.client.force_login(desk.account)
    assert "Timpul a trecut" in text_of(desk.get())
    desk.accept_scores()
    assert main_button(desk.get()) == "Fă perechile următoare"
    assert "4 partide, de terminat până pe 1 septembrie" in text_of(desk.post("rounds/next/"))
    desk.press_start()
    assert "8 copii nu au încă bifa" in text_of(desk.get())
    desk.change(last_day=date(2027, 9, 10))
    days = {one.round.number: f"{one.game.last_day:%m-%d}" for one in desk.contest.pairings}
    assert days == {1: "08-01", 2: "08-01", 3: "09-10"}
    desk.accept_scores()
    assert main_button(desk.get()) == "Clasamentul și diplomele"
    assert main_button(desk.get("standings/")) == "Diplome"


def test_a_shared_first_place_is_not_called_a_winner():
    desk = Desk(NAMES[:2]).start()
    desk.post(desk.game().at_desk, scores="", A=300, B=300, version=0)
    assert "Locul întâi este împărțit" in text_of(desk.get())


def test_no_round_is_proposed_when_the_days_have_run_out(clock):
    desk = Desk(last_day=date(2027, 9, 1), way="paper")
    desk.post("rounds/next/")
    desk.press_start()
    desk.accept_scores()
    clock.jump_to("08-25")
    desk.client.force_login(desk.account)
    page = desk.get()
    assert ("Nu mai este timp" in page.text, main_button(page)) == (
        True,
        "Clasamentul și diplomele",
    )


@pytest.mark.parametrize("source", ["the contest", "players.xlsx"])
def test_next_summer_the_children_are_copied_and_a_year_older(source):
    old = Desk([], first_day=date(2027, 7, 1), last_day=date(2027, 9, 1), **FEDERATIONS)
    children = [Entrant("Ana Maria", "Șoim", 2016, "Cluj", phone="+40722000001")]
    children += [Entrant("Dinu", "Pop", 2017), Entrant("Eva", "Stan", category="cadeți")]
    players.enter(old.contest, [*children, Entrant("Gina", "Zăgan", 2016)])
    old.start().post(f"players/{old.entry('Gina').pk}/erase/")
    new = Desk([], first_day=date(2028, 7, 1), last_day=date(2028, 9, 1), **FEDERATIONS)
    if source == "the contest":
        assert (
            new.client.post(f"{new.url}players/copy/", {"earlier": old.contest.pk}).status_code
            == 404
        )
        old.contest.panel.arbiters.add(new.account)
        page = new.post("players/copy/", earlier=old.contest.pk)
    else:
        page = new.post("players/", file=SimpleUploadedFile(source, old.get(source).content))
    cells = {"category": re.findall(r'<option value="([^"]*)" selected', page.text)}
    for name, value in re.findall(r'<input name="(\w+)" value="([^"]*)"', page.text):
        cells.setdefault(name, []).append(value)
    new.post("players/enter/", **cells)
    entered = [(one.given, one.family, one.born, one.group) for one in new.contest.roster]
    assert entered == [
        ("Dinu", "Pop", 2017, 0),
        ("Eva", "Stan", None, 1),
        ("Ana Maria", "Șoim", 2016, 1),
    ]
    assert new.entry("Ana Maria").phone


def test_an_invitation_that_works_only_here_says_so_with_no_flag(arbiter):
    page = text_of(arbiter.post("/invite/", headers={"host": "localhost"}))
    assert ("doar pe acest calculator" in page, "--host" in page) == (True, False)


def test_her_pages_name_no_flag_variable_or_statistic():
    web = Path(sirag.web.__file__).parent
    files = [path for part in ("desk", "inbox") for path in (web / part).rglob("*")]
    sources = [path for path in files if path.suffix in (".html", ".py")]
    jargon = re.compile(r"[ “]--[a-z]|SIRAG_[A-Z]|±|local_warning")
    assert len(sources) > 50
    assert [path.name for path in sources if jargon.search(path.read_text("utf-8"))] == []
