"""Wherever a file is read, a link may stand in it or for it."""

import json

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.links import Correction, Link, read_link, write_link
from sirag.notation.links.conversations import parted_by_links
from sirag.referee import check
from sirag.rules import Player, TileString
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.inbox.files.examining import examine
from sirag.web.inbox.files.leaves import unpack
from sirag.words.shelf import built_in
from tests.links.examples import BASE, NAMES, address
from tests.samples import GAMES, MESSAGES, STRING, assert_holds, game_path, played, twin


def chat(*texts):
    said = (f"{('Ana', 'Bogdan')[at % 2]}: {text}" for at, text in enumerate(texts))
    return "\n".join(f"01.07.2026, 10:{at:02} - {text}" for at, text in enumerate(said))


def sent(count):
    return f"{MESSAGES[count - 1]}\n{address(count, revision=1)}"


@pytest.mark.parametrize("name", GAMES[::3])
def test_the_link_of_a_file_checks_as_the_file_does(sirag, name):
    status, link, _errors = sirag("link", game_path(name), "--base", BASE)
    assert (status, link.partition("#")[0]) == (0, BASE)
    status, printed, _errors = sirag("check", link.strip(), "--json")
    assert status == 0
    assert_holds(json.loads(printed), {key: twin(name)[key] for key in ("turns", "final")})


def test_a_link_is_for_the_player_on_turn_unless_told(sirag):
    for options, receiver in (((), Player.B), (("--for", "a"), Player.A)):
        link = sirag("link", address(1), "--base", BASE, *options)[1]
        assert read_link(link).receiver is receiver


def test_other_commands_take_a_link(sirag, tmp_path):
    assert sirag("compare", address(), game_path("rulebook"))[0] == 0
    assert sirag("compare", address(3), address(4))[0] == 1
    assert sirag("export", address(), "-o", tmp_path / "joc.gcg")[0] == 0
    assert sirag("sheet", address(), "-o", tmp_path / "fisa.pdf")[0] == 0
    assert check(read_source((tmp_path / "fisa.pdf").read_bytes())).record.game == played()


@pytest.mark.parametrize("kept", [20, 28, 100, -1])
def test_a_cut_link_gets_one_sentence(sirag, kept):
    status, printed, errors = sirag("check", address()[:kept])
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert "tăiat sau schimbat" in errors


def test_the_base_must_be_an_address(sirag):
    assert sirag("link", address(), "--base", "club.example")[0] == 2


def test_rulings_and_a_resignation_come_through():
    game = played(count=5).adjust(Player.A, -10).resign(Player.B)
    record = Record(game, NAMES, (Ruling(RulingKind.ADJUST, "", Player.A, -10),), ("TIV",))
    assert check(write_link(Link(record), BASE)).record == record


@pytest.mark.parametrize(
    ("texts", "count"),
    [
        ([sent(1), sent(2), sent(3)], 3),
        ([sent(1), MESSAGES[1], sent(3), MESSAGES[3], "bravo"], 4),
        ([sent(1), sent(2), MESSAGES[2], MESSAGES[3], sent(1)], 4),
        ([*MESSAGES[:3], address(0)], 3),
        ([*MESSAGES[:4], address(2)], 4),
        ([f"Șir: {STRING}", "ok", sent(1), MESSAGES[1]], 2),
        ([address(6)], 6),
    ],
)
def test_messages_go_on_from_the_newest_link(texts, count):
    for text in (chat(*texts), "\n".join(texts)):
        report = check(text)
        assert (report.record.game, report.findings) == (played(count=count), [])
        assert report.record.names == NAMES


def test_a_slip_after_the_link_is_found_on_its_line():
    report = check(chat(sent(1), MESSAGES[1].replace("39", "38")))
    assert [(one.kind, one.line) for one in report.findings] == [("score", 3)]


def test_a_move_that_was_taken_back_stays_so():
    assert check(chat(sent(1), sent(2), address(1, revision=2))).record.game == played(count=1)


CLUB = [turn["message"] for turn in twin("club-1")["turns"]]
CLUB_STRING = twin("club-1")["string"]


def club(count):
    return f"{CLUB[count - 1]}\n{address(count, 'club-1', revision=1)}"


@pytest.mark.parametrize(
    "texts",
    [
        [sent(1), sent(2), MESSAGES[2], club(1), club(2), CLUB[2]],
        [sent(1), club(1), sent(2), MESSAGES[2], club(2), CLUB[2]],
        [sent(3), *CLUB[:2], address(2, "club-1"), CLUB[2]],
        [f"Șir: {STRING}", *MESSAGES[:3], club(1), club(2), CLUB[2]],
        [sent(2), MESSAGES[2], f"Șir: {CLUB_STRING}", *CLUB[:3]],
    ],
    ids=["in a row", "side by side", "a late link", "bare, then links", "links, then bare"],
)
def test_of_two_games_the_last_is_read_unless_another_is_chosen(texts):
    for text in (chat(*texts), "\n".join(texts)):
        for report, name in (
            (check(text), "club-1"),
            (check(text, game=1), "rulebook"),
            (check(text, TileString(STRING)), "rulebook"),
        ):
            assert (report.record.game, report.findings) == (played(name, 3), [])
            assert [note.kind for note in report.notes if note.kind != "word"] == ["games"]


def test_the_inbox_finds_the_moves_after_each_game_s_link(tmp_path):
    path = tmp_path / "chat.txt"
    path.write_text(chat(sent(1), MESSAGES[1], club(1), *CLUB[1:3]), encoding="utf-8")
    finds = examine(*unpack("chat.txt", path), [], built_in())
    found = {(one.clues.string, len(one.copy.rows)) for one in finds}
    assert found == {(STRING, 1), (STRING, 2), (CLUB_STRING, 1), (CLUB_STRING, 3)}


def test_two_pairs_on_one_string_are_two_games():
    names = {Player.A: "Carla", Player.B: "Dan"}
    other = write_link(Link(Record(played(count=2), names)), BASE)
    text = chat(sent(4), other)
    assert read_link(text).record == check(text).record == Record(played(count=2), names)
    assert check(text, game=1).record == Record(played(count=4), NAMES)


def test_a_string_on_which_nobody_moves_starts_no_game():
    report = check(chat(sent(2), f"Șir: {CLUB_STRING}", MESSAGES[2]))
    assert (report.record.game, report.games) == (played(count=3), 1)


def test_links_on_another_string_than_the_one_given_are_not_read():
    report = check(chat(MESSAGES[0], address(3, "club-1")), TileString(STRING))
    assert report.record.game == played(count=1)
    assert "altă partidă" in report.notes[0].message


@pytest.mark.parametrize(
    ("last", "remark"),
    [
        (address(3)[:-9], "tăiat"),
        (address(2, revision=1, requests=(Correction(Player.B, 1, None),)), "corectură"),
        (write_link(Link(Record(played(count=1).pass_turn()), revision=1), BASE), "diferite"),
    ],
    ids=["cut", "a request", "other moves"],
)
def test_what_is_not_read_is_said(last, remark):
    (part,) = parted_by_links(read_source(chat(sent(1), sent(2), last)))
    (said,) = part.remarks
    assert remark in said


def test_too_many_links_are_refused():
    with pytest.raises(Unusable, match="1000"):
        check(f"{address(0)}\n" * 1001)
