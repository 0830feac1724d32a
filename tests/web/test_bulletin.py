"""What a bulletin says, and what it never does."""

import io
import json
import random
import re
import zipfile
from dataclasses import replace
from html import unescape

import pytest
from pypdf import PdfReader

from sirag.contest.rosters import Entrant
from sirag.notation.links import decode
from sirag.rules import Game, Player, TileString
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.tiles import plain, without
from sirag.sheet.bulletins import first_places
from sirag.web import helper
from sirag.web.bulletin.contents import bulletin_of
from sirag.web.bulletin.showing import code_of
from sirag.web.coach import engine_tasks
from sirag.web.coach.finished_games import finished_games
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.desk.publishing import published_names
from sirag.web.desk.tables import tables
from sirag.web.hosting import worker
from tests.samples import STRING
from tests.web.contests import Desk
from tests.web.games import text_of
from tests.web.summers import demo_games, play_and_accept, play_round, start_round


@pytest.fixture
def no_engine(monkeypatch):
    """Each turn's top is then the game's best turn, and nothing has to be compiled."""

    def call(function, *arguments, **options):
        if function is not engine_tasks.top_moves:
            return function(*arguments, **options)
        best = [max(game.turns, key=lambda turn: turn.score) for game in arguments[0]]
        return [[top] * len(game.turns) for top, game in zip(best, arguments[0], strict=True)]

    monkeypatch.setattr(helper, "call", call)


def games_of(contest):
    return finished_games(contest, lambda done: None)


def made(contest):
    return bulletin_of(contest, games_of(contest))


def results_in(bulletin):
    return [one for round in bulletin.rounds for _title, own in round.groups for one in own]


def test_the_prizes_go_to_the_best(no_engine):
    contest = Desk().contest
    played, names = play_round(contest), published_names(contest)
    moves = [(turn, names[one.entries[turn.player].pk]) for one, g in played for turn in g.turns]
    best, longest, closest, share = (prize.winners[0] for prize in made(contest).prizes)

    turn, name = max(moves, key=lambda move: move[0].score)
    assert (best.name, best.word) == (name, turn.word)
    assert decode(best.code).record.game.turns[best.turns - 1] == turn
    assert len(longest.word) == max(len(turn.move.word) for turn, _name in moves)
    finals = [list(game.result.final.values()) for _one, game in played]
    assert closest.feat == "{} – {}".format(*min(finals, key=lambda two: abs(two[0] - two[1])))
    shares = {}
    for pairing, game in played:
        top = max(turn.score for turn in game.turns)
        for player, entry in pairing.entries.items():
            own = [turn.score for turn in game.turns if turn.player is player]
            shares[names[entry.pk]] = 100 * sum(own) // (top * len(own))
    assert share.feat.startswith(f"{max(shares.values())}%")
    assert shares[share.name] == max(shares.values())


def test_nothing_of_a_string_shows_until_everyone_is_done_with_it(no_engine):
    contest, game = Desk().contest, demo_games()[0]
    first, second = start_round(contest, [game])
    play_and_accept(*first)
    bulletin = made(contest)
    winners = [one for prize in bulletin.prizes for one in prize.winners]
    assert winners
    assert not any(one.word or one.code for one in winners)
    assert [one.code for one in results_in(bulletin)] == ["", ""]
    assert bulletin.status.startswith("Rezultate provizorii")

    play_and_accept(*second)
    bulletin = made(contest)
    assert [decode(one.code).record.game for one in results_in(bulletin)] == [game, game]
    assert len(bulletin.prizes[0].winners) == 2


def test_a_game_with_an_obscene_word_stays_closed_and_the_word_wins_nothing(no_engine):
    string = TileString("CURVAEI" + without(STRING, "CURVAEI"))
    game = Game.start(string).play("H4", "CURVA").resign(Player.B)
    contest = Desk(["Ana Pop", "Dan Radu"]).contest
    play_round(contest, [game])
    bulletin = made(contest)
    assert bulletin.prizes == []
    assert [(one.winner, one.code) for one in results_in(bulletin)] == [("A", "")]


def test_a_games_code_keeps_the_rulings_that_change_its_result(no_engine):
    contest = Desk(["Ana Pop", "Dan Radu"]).contest
    play_round(contest)
    [found] = games_of(contest)
    rulings = (
        Ruling(RulingKind.ADMIT, word="CURVA"),
        Ruling(RulingKind.ADJUST, "Ana Pop a întârziat", Player.A, -7),
        Ruling(RulingKind.ADJUST, "", Player.B, 9),
        Ruling(RulingKind.UNDO, number=3),
    )
    game = found.record.game.adjust(Player.A, -7)
    record = replace(found.record, game=game, rulings=rulings, admitted=("CURVA",))
    shown = decode(code_of(replace(found, record=record), published_names(contest))).record
    assert shown.game.result == game.result
    assert (shown.rulings, shown.admitted) == ((replace(rulings[1], reason=""),), ())


def test_clubs_add_up_their_childrens_wins_however_they_are_spelt(no_engine):
    desk = Desk([])
    clubs = {"Ana": "Șoimii 2016", "Dan": "SOIMII", "Eva": "Iași", "Ion": ""}
    players.enter(desk.contest, [Entrant(name, "Pop", 2016, club) for name, club in clubs.items()])
    desk.start(3).accept_scores()
    wins = {row[1][:3]: row[2] for row in tables(desk.contest)[0].places.rows}
    bulletin = made(desk.contest)
    assert {row[1]: row[2:] for row in bulletin.clubs.rows} == {
        "Șoimii": [2, wins["Ana"] + wins["Dan"]],
        "Iași": [1, wins["Eva"]],
    }
    assert bulletin.status.startswith("Rezultate finale")


def test_a_picture_never_parts_children_who_share_a_place():
    def shown(places, room):
        return "".join(row[0] for row in first_places([[place] for place in places], room))

    assert shown("12335", 3) == "12"
    assert shown("12335", 4) == "1233"
    assert shown("1111", 3) == "111"
    assert shown("1–", 3) == "1"


def test_the_whole_name_needs_a_consent_of_its_own_and_a_change_drops_the_bulletin(client):
    desk = Desk(is_public=True)
    desk.post("players/consent/", all="")
    public, entry = f"/standings/{desk.contest.public_token}/", desk.entry("Ana")
    assert "Țăranu" not in text_of(client.get(public))
    waiting = desk.post("bulletin/")
    assert b"<progress" in waiting.content

    desk.post(f"players/{entry.pk}/", given="Ana", family="Țăranu", is_named_in_full="on")
    page = text_of(client.get(public))
    assert "Ana Țăranu" in page
    assert "Ionescu" not in page
    assert desk.client.get(waiting.redirect_chain[-1][0]).status_code == 404


def test_the_consent_can_be_withdrawn_once_the_contest_is_archived():
    desk = Desk()
    entry = desk.entry("Ana")
    players.change(entry, {"is_named_in_full": True})
    desk.post("archive/")
    assert "short-name/" in desk.get(f"players/{entry.pk}/").text
    desk.post(f"players/{entry.pk}/short-name/")
    assert published_names(desk.contest)[entry.pk] == "Ana Ț."


def random_summer(lots):
    """Gives the desk, and all that must not be published."""
    desk = Desk([], age_limits=lots.choice([[], [12]]))
    families = ["".join(lots.choices("bcdfgmnprstvzăș", k=9)) for _one in range(7)]
    children = []
    for at in range(lots.randrange(9, 14)):
        born, phone = lots.randrange(2011, 2018), f"+40722{lots.randrange(10**5, 10**6)}"
        club = lots.choice(["", "<i>Iași</i>", f"Șoimii {born}", f"Cluj, 0{phone[3:]}"])
        given = lots.choice(["Ana", "Dan", "Ana Maria"]) if at else "Zenobia"
        family = lots.choice("PȘ") + lots.choice(families) if at else "Xenopol"
        children.append(Entrant(given, family, born, club, f"copil{at}@example.org", phone))
    players.enter(desk.contest, children)
    desk.post("players/consent/", all="")
    for entry in lots.sample(desk.contest.roster, 3):
        players.change(entry, {"is_named_in_full": True})
    whole = [one for one in demo_games() if one.result]
    play_round(desk.contest, whole[:2])
    play_round(desk.contest, whole[2:])
    privacy.erase(desk.entry("Zenobia"))
    secrets = {"Zenobia", "example.org"}
    for child in children:
        secrets |= {child.family, str(child.born), child.phone[3:]}
    return desk, secrets


def all_that_is_published(desk, drawn):
    """By name: the text of each file, of each game's link, and of what was typeset."""
    address = desk.post("bulletin/").redirect_chain[-1][0]
    worker.print_papers()
    files = {form: desk.client.get(f"{address}?download={form}") for form in ("zip", "pdf", "png")}
    site, pdf = zipfile.ZipFile(io.BytesIO(files["zip"].content)), files["pdf"].content
    # The pocket is the same for every contest.
    own = [name for name in site.namelist() if not name.startswith("buletin/app/")]
    texts = {name: unescape(site.read(name).decode()) for name in own}
    assert not any(b"<i>" in site.read(name) for name in own)
    codes = set(re.findall(r"game=(\w+)", " ".join(texts.values())))
    assert codes
    texts = {name: re.sub(r"game=\w+|app/\w+/", "", text) for name, text in texts.items()}
    texts |= {code: repr(decode(code)) for code in codes}
    reader = PdfReader(io.BytesIO(pdf))
    words = (word for page in reader.pages for word in page.extract_text().split())
    # The time of day can look like a year.
    properties = {key: value for key, value in reader.metadata.items() if "Date" not in key}
    texts["pdf"] = f"{properties} {' '.join(words)}"
    texts["picture"] = json.dumps(drawn["bulletin_picture"], ensure_ascii=False)
    texts["names"] = f"{own} {[one['Content-Disposition'] for one in files.values()]}"
    return texts


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_no_file_link_or_picture_tells_more_than_was_agreed(seed, no_engine, monkeypatch):
    from sirag.sheet import bulletins, typesetting

    def typeset(template, data, *rest, **options):
        drawn[template] = data
        return typesetting.typeset(template, data, *rest, **options)

    drawn = {}
    monkeypatch.setattr(bulletins, "typeset", typeset)
    desk, secrets = random_summer(random.Random(seed))
    texts = all_that_is_published(desk, drawn)
    children = [entry for entry in desk.contest.roster if not entry.is_erased]
    agreed = [entry.full_name for entry in children if entry.is_named_in_full]

    for name, text in texts.items():
        for full_name in agreed:
            text = text.replace(full_name, "")
        assert [one for one in secrets if plain(one) in plain(text)] == [], name
    names = [published_names(desk.contest)[entry.pk] for entry in children]
    assert len(set(names)) == len(children)
    assert all(name in texts["buletin/index.html"] for name in names + agreed)
    assert not any("Jucător șters" in text for name, text in texts.items() if name[:5] == "sirag")


def test_no_club_has_a_place_before_a_win_or_a_year_that_the_roster_lacks(no_engine):
    desk = Desk([])
    club = f"Șoimii {desk.contest.first_day.year - 10}"
    players.enter(desk.contest, [Entrant(name, "pop", None, club) for name in ("Ana", "Dan")])
    assert made(desk.contest).clubs.rows == []
    desk.start().accept_scores()
    assert made(desk.contest).clubs.rows == [[1, "Șoimii", 2, 1]]
    assert sorted(published_names(desk.contest).values()) == ["Ana P.", "Dan P."]


def test_a_name_too_long_for_a_link_shows_that_it_is_cut(no_engine):
    contest = Desk(["Ana Pop", "Dan Radu"]).contest
    play_round(contest)
    [found] = games_of(contest)
    names = dict.fromkeys(published_names(contest), "Ă" * 70)
    assert decode(code_of(found, names)).record.names[Player.A] == "Ă" * 59 + "…"


def test_a_bulletin_is_out_of_date_after_a_new_logo_or_once_its_string_is_played_again(
    no_engine, monkeypatch
):
    def address():
        asked = desk.post("bulletin/").redirect_chain[-1][0]
        worker.print_papers()
        assert desk.client.get(f"{asked}?download=zip").content == b"file"
        return f"{asked}?download=zip"

    for drawn in ("sheet.bulletins.pdf", "sheet.bulletins.picture", "pocket.site.zipped_with"):
        monkeypatch.setattr(f"sirag.{drawn}", lambda *_given: b"file")
    desk = Desk(["Ana Pop", "Dan Radu"])
    [(_pairing, game)] = play_round(desk.contest)
    first = address()
    contests.set_logo(desk.contest, b"logo")
    assert desk.client.get(first).status_code == 404
    second = address()
    start_round(Desk(["Eva Pop", "Ion Radu"]).contest, [game])
    assert desk.client.get(second).status_code == 404
    address()


def test_an_archived_contest_awaits_no_result(no_engine):
    desk = Desk(["Ana Pop", "Dan Radu"]).start()
    desk.post("archive/")
    desk.contest.refresh_from_db()
    assert [one.outcome for one in results_in(made(desk.contest))] == ["fără rezultat"]
