"""A contest that was played without Sirag: its games are made from what comes in."""

import html
import re
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from sirag.contest.rosters import Entrant
from sirag.notation import Record, write_game_file
from sirag.rules import Player
from sirag.web.bulletin.contents import bulletin_of
from sirag.web.desk.actions import players
from sirag.web.desk.careers import places_are_final
from sirag.web.desk.models import Contest, Piece
from sirag.web.desk.tables import standings_by_group, tables
from sirag.web.inbox import gathering
from sirag.web.inbox.files.outlines import Outline
from sirag.web.inbox.turns import read_all
from sirag.web.limits.sizes import pile_token
from sirag.web.reports.readers import readers
from tests.samples import played
from tests.web.contests import account
from tests.web.piles import GAME, SCORES, Inbox
from tests.web.test_roster_preview import send

OTHER = played()
ANA, BOGDAN, CARLA, DINU = "Ana Țăranu", "Bogdan Ionescu", "Carla Pop", "Dinu Mureșan"


class Past(Inbox):
    def __init__(self):
        self.client = Client()
        self.client.force_login(account("arbitru@example.org"))
        facts = {"name": "Cupa Verii", "arbiter_name": "Dl Pop", "last_day": date(2025, 9, 1)}
        self.first_page = self.client.post("/desk/from-sheets/", facts, follow=True)
        self.contest = Contest.objects.get()
        self.url = self.contest.get_absolute_url()
        self.drop_path = f"inbox/drop/{pile_token(self.contest.pk)}/"

    def bundles(self):
        return [sorted(one.name for one in own.pieces) for own in gathering.bundles(self.contest)]

    def name(self, *pairs, after=None):
        """Fills in the page, or the one that came back, from the top."""
        page = (after or self.get("inbox/who/")).text
        red, blue = zip(*pairs, strict=True)
        kept = {name: values(page, name) for name in ("bundle", "questioned")}
        answer = self.post("inbox/who/", A=red, B=blue, **kept)
        read_all()
        return answer

    def give(self, text):
        answer = self.post("inbox/strings/", strings=text)
        read_all()
        return answer

    def games(self):
        return list(map(str, self.contest.pairings))

    def table(self):
        self.contest.refresh_from_db()
        groups = standings_by_group(self.contest).values()
        return [[(str(entry), row.points) for entry, row in one] for one in groups]


def values(page, name):
    return list(map(html.unescape, re.findall(f'name="{name}" value="([^"]*)"', page)))


def typed(game=GAME, *names):
    return write_game_file(Record(game, dict(zip(Player, names, strict=False)))).encode()


def chat(game, red, blue):
    """With no string in it."""
    lines = (
        f"12.07.2025, 10:{at:02} - {(red, blue)[at % 2]}: {turn}"
        for at, turn in enumerate(game.turns)
    )
    return "\n".join(lines).encode()


def ending_otherwise(game, after):
    """The same first moves, and then red misses a turn."""
    other = game.rewound(after).pass_turn().pass_turn().pass_turn()
    return other.pass_turn().pass_turn().pass_turn()


def test_typed_sheets_become_standings_with_their_names_proposed():
    desk = Past()
    assert 'id="drop"' in desk.first_page.text
    desk.drop({"1.txt": typed(GAME, ANA, BOGDAN), "2.txt": typed(OTHER, "TARANU ANA", CARLA)})
    assert "nu au încă jucători" in desk.get("standings/").text
    page = desk.get("inbox/who/").text
    proposed = list(zip(values(page, "A"), values(page, "B"), strict=True))
    assert proposed == [(ANA, BOGDAN), ("TARANU ANA", CARLA)]
    desk.name(*proposed)
    assert desk.games() == [f"{ANA} – {BOGDAN}", f"{ANA} – {CARLA}"]
    assert ANA not in str(list(Piece.objects.values()))
    desk.accept_all()
    other = OTHER.result.final
    points = {ANA: SCORES[0] + other[Player.A], BOGDAN: SCORES[1], CARLA: other[Player.B]}
    assert dict(*desk.table()) == points
    assert "același număr de partide" in desk.get("standings/").text
    assert "Au sosit toate rezultatele" in desk.get().text


def test_a_second_press_makes_no_second_game():
    desk = Past()
    desk.drop({"1.txt": typed()})
    page = desk.get("inbox/who/")
    desk.name((ANA, BOGDAN), after=page)
    desk.name((CARLA, DINU), after=page)
    assert (desk.games(), desk.contest.entries.count()) == ([f"{ANA} – {BOGDAN}"], 2)


def test_a_string_is_given_once_for_all_that_wait():
    desk = Past()
    files = {
        "a.txt": chat(GAME, "Ana", "+40 722 000 001"),
        "b.txt": chat(GAME.rewound(12), "Eu", "Bogdan"),
        "c.txt": chat(OTHER, CARLA, DINU),
    }
    assert "3 fișe au nevoie de șir" in desk.drop(files).text
    refused = desk.give(GAME.string.tiles[:-1])
    assert GAME.string.tiles[:40] in refused.text
    assert 'class="error"' in refused.text
    desk.give(GAME.string.grouped())
    assert desk.bundles() == [["a.txt", "b.txt"]]
    page = desk.get("inbox/who/").text
    assert (values(page, "A"), values(page, "B")) == (["Ana"], ["Bogdan"])
    # A string that another file shows serves too.
    desk.drop({"d.txt": typed(OTHER)})
    assert desk.bundles() == [["a.txt", "b.txt"], ["c.txt", "d.txt"]]
    desk.post("inbox/strings/", take_back=GAME.string.tiles)
    read_all()
    assert desk.bundles() == [["c.txt", "d.txt"]]
    assert "2 fișe au nevoie de șir" in desk.get("inbox/").text


def test_copies_with_a_slip_are_one_game_and_are_looked_at():
    desk, turn = Past(), GAME.turns[4]
    slipped = typed().replace(f"{turn.word} {turn.score}".encode(), f"{turn.word} 1".encode())
    desk.drop({"a.txt": typed(), "b.txt": slipped})
    assert desk.bundles() == [["a.txt", "b.txt"]]
    desk.name((ANA, BOGDAN))
    assert (len(desk.games()), "turul 3" in desk.problems()) == (1, True)


def test_a_later_file_joins_its_game_but_not_another_on_the_string():
    desk = Past()
    desk.drop({"a.txt": typed()})
    desk.name((ANA, BOGDAN))
    later = {
        "same.txt": chat(GAME, "Ana", "Bogdi"),
        "alike.txt": typed(ending_otherwise(GAME, 4)),
        "copied.txt": typed(GAME, CARLA, DINU),
    }
    desk.drop(later)
    assert desk.bundles() == [["alike.txt"], ["copied.txt"]]
    assert Piece.objects.exclude(folder__pairing=None).count() == 2


WORDS = [f"H{at} WORD" for at in range(30)]
OTHERS = [f"A{at} ELSE" for at in range(30)]


@pytest.mark.parametrize(
    ("words", "is_the_same"),
    [
        (WORDS[:12], True),
        (OTHERS[:1] + WORDS[1:], True),
        (WORDS[:9] + OTHERS[:2] + WORDS[11:], True),
        (WORDS[:9] + WORDS[10:], True),
        (WORDS[:-1] + OTHERS[:1], True),
        (WORDS[:5], False),
        (WORDS[:10] + OTHERS[:1], False),
        (WORDS[:10] + OTHERS[10:], False),
        (WORDS[:27] + OTHERS[27:], False),
        (WORDS[:10] + OTHERS[10:29] + WORDS[29:], False),
    ],
)
def test_a_slip_is_told_from_a_game_that_opens_alike(words, is_the_same):
    whole, other = Outline(WORDS, [300, 310]), Outline(words)
    assert whole.is_of_the_game_of(other) == other.is_of_the_game_of(whole) == is_the_same


def test_copies_are_parted_and_the_same_names_join_them_again():
    desk = Past()
    desk.drop({"a.txt": typed(), "b.txt": typed(GAME.rewound(12))})
    desk.post("inbox/who/", apart=values(desk.get("inbox/who/").text, "apart"))
    assert desk.bundles() == [["a.txt"], ["b.txt"]]
    asked = desk.name((ANA, BOGDAN), (BOGDAN, ANA))
    assert "inversați numele" in asked.text
    desk.name(("ana taranu", "Ionescu Bogdan"), after=asked)
    assert (desk.games(), desk.bundles()) == ([f"{ANA} – {BOGDAN}"], [])


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (("Eva Radu", "radu eva"), "doi copii diferiți"),
        (("Eva Radu", ""), "amândouă numele"),
        (("Eva Radu", "x" * 61), "cel mult 60"),
        (("Eva Radu", "Ion Pop"), "Mai mulți copii"),
    ],
)
def test_names_that_make_no_game_are_shown_again_and_enter_nobody(names, said):
    desk = Past()
    players.enter(desk.contest, [Entrant("Ion", "Pop", 2014), Entrant("Ion", "Pop", 2016)])
    desk.drop({"a.txt": typed()})
    page = desk.name(names).text
    assert (said in page, values(page, "A")) == (True, [names[0]])
    assert (desk.games(), desk.contest.entries.count()) == ([], 2)


@pytest.mark.parametrize("name", ["Ana", "Ana Țăran"])
def test_a_name_much_like_a_known_one_is_asked_about(name):
    desk = Past()
    desk.drop({"a.txt": typed(), "b.txt": typed(OTHER)})
    asked = desk.name((ANA, BOGDAN), (name, CARLA))
    assert (f"„{name}” este {ANA}?" in asked.text, len(desk.games())) == (True, 1)
    desk.name((name, CARLA), after=asked)
    assert desk.games()[1] == f"{name} – {CARLA}"


def test_wrong_names_are_undone_even_once_accepted():
    desk = Past()
    players.enter(desk.contest, [Entrant("Ana", "Țăranu")])
    desk.drop({"a.txt": typed()})
    desk.name((ANA, "Nimeni Altul"))
    desk.accept_all()
    desk.post(f"games/{desk.contest.pairings.get().pk}/apart/")
    assert (desk.games(), desk.contest.games.count(), desk.table()) == ([], 0, [[(ANA, 0)]])
    desk.name((CARLA, BOGDAN))
    desk.accept_all()
    assert dict(*desk.table()) == {CARLA: SCORES[0], BOGDAN: SCORES[1], ANA: 0}


def test_a_child_loses_her_number_when_her_namesake_goes_with_a_game():
    desk = Past()
    players.enter(desk.contest, [Entrant("Ana", "Țăranu")])
    desk.drop({"a.txt": typed()})
    desk.name((BOGDAN, "Nimeni Altul"))
    players.change(desk.contest.entries.get(given="Nimeni"), {"given": "Ana", "family": "Țăranu"})
    assert f"{ANA} (1)" in dict(*desk.table())
    desk.post(f"games/{desk.contest.pairings.get().pk}/apart/")
    assert desk.table() == [[(ANA, 0)]]


def test_an_unfinished_game_is_not_counted():
    desk = Past()
    desk.drop({"a.txt": typed(GAME.rewound(10))})
    desk.name((ANA, BOGDAN))
    assert all("Neterminate (1)" in desk.get(page).text for page in ("", "inbox/"))
    assert "1 partidă nu" in desk.get("standings/").text
    assert dict(*desk.table()) == {ANA: 0, BOGDAN: 0}


def test_a_roster_given_afterwards_brings_the_age_groups():
    desk = Past()
    desk.drop({"a.txt": typed(), "b.txt": typed(OTHER)})
    desk.name((ANA, BOGDAN), (CARLA, DINU))
    desk.accept_all()
    roster = "Prenume,Nume,An\nAna,Țăranu,2016\nBogdan,Ionescu,2015\nCarla,Pop,2011"
    preview = desk.post("players/", file=SimpleUploadedFile("copii.csv", roster.encode()))
    send(desk, preview)
    assert [sorted(dict(one)) for one in desk.table()] == [[ANA, BOGDAN], [CARLA], [DINU]]
    assert re.search(f"anul nașterii[^<]*<a[^>]*>{DINU}</a></p>", desk.get("standings/").text)


def test_an_erasure_waits_for_unnamed_sheets_and_reaches_the_cut_outs():
    desk = Past()
    desk.drop({"a.txt": typed(GAME, ANA, BOGDAN)})
    desk.name((ANA, BOGDAN))
    desk.accept_all()
    desk.drop({"b.txt": typed(OTHER, CARLA, ANA)})
    Piece.objects.update(names_jpeg=b"handwriting")
    erase = f"players/{desk.entry('Ana').pk}/erase/"
    assert all(
        "pot fi ale acestui copil" in one.text for one in (desk.get(erase), desk.post(erase))
    )
    desk.name((CARLA, ANA))
    desk.post(erase)
    assert not Piece.objects.exists()
    desk.drop({"again.txt": typed(GAME, ANA, BOGDAN), "new.txt": typed(GAME.rewound(3), DINU, ANA)})
    assert [len(one.outlines[0].words) for one in gathering.bundles(desk.contest)] == [3]
    assert "Ana" not in str(list(Piece.objects.values()))


def test_the_bulletin_and_the_reports_name_no_round():
    desk = Past()
    desk.drop({"a.txt": typed(), "b.txt": typed(OTHER)})
    desk.name((ANA, BOGDAN), (CARLA, ANA))
    desk.accept_all()
    (page,) = bulletin_of(desk.contest, []).rounds
    assert (page.title, len(page.groups[0][1])) == ("Partide", 2)
    titles = {str(one.entry): [*map(one.title_of, one.pairings)] for one in readers(desk.contest)}
    assert titles == {ANA: ["Partida 1", "Partida 2"], BOGDAN: ["Partida 1"], CARLA: ["Partida 1"]}


def test_a_large_cross_table_counts_games_and_names_no_round(monkeypatch):
    monkeypatch.setattr("sirag.web.desk.tables._LARGEST_SQUARE_TABLE", 2)
    desk = Past()
    desk.drop({"a.txt": typed(), "b.txt": typed(OTHER)})
    desk.name((ANA, BOGDAN), (CARLA, ANA))
    desk.accept_all()
    crossed = tables(desk.contest)[1]
    assert crossed.header[2:-1] == ["Partida 1", "Partida 2"]
    filled = {row[1]: [*map(bool, row[2:-1])] for row in crossed.rows}
    assert filled == {ANA: [True, True], BOGDAN: [True, False], CARLA: [True, False]}


def test_no_place_is_final_while_a_sheet_has_no_players():
    desk = Past()
    desk.drop({"a.txt": typed()})
    desk.name((ANA, BOGDAN))
    desk.accept_all()
    assert places_are_final(desk.contest)
    desk.drop({"b.txt": typed(OTHER)})
    assert not places_are_final(desk.contest)


def test_no_child_is_told_to_begin_a_game_or_that_a_partner_has_left():
    desk = Past()
    desk.drop({"a.txt": typed()})
    desk.name((ANA, BOGDAN))
    page = f"players/{desk.entry('Ana').pk}/"
    assert "wa.me" not in desk.get(page).text
    withdrawn = desk.post(f"{page}withdraw/").text
    assert (desk.entry("Ana").has_withdrawn, "departures" in withdrawn) == (True, False)


def test_no_round_is_paired_in_it():
    desk = Past()
    players.enter(desk.contest, [Entrant("Ana", "Pop"), Entrant("Ion", "Radu")])
    desk.post("rounds/by-hand/", a="Ana Pop", b="Ion Radu")
    assert not desk.contest.rounds.exists()
