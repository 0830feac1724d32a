"""Rows edited, added and removed, and all checked again."""

import json
import random

import pytest

from sirag.door.sources import read_source
from sirag.notation.claim import Claim
from sirag.notation.formats.packing import pack_source, unpack_source
from sirag.notation.source import Container, Source
from sirag.referee import check
from sirag.referee.mending import Draft, Edits, mended
from sirag.referee.mending.table import lines_of
from sirag.rules import Player
from sirag.words import shelf
from tests.door.writers import WRITERS
from tests.referee.chats import chat
from tests.referee.test_every_conversation import sample
from tests.samples import DATA, MESSAGES, STRING, game_text, played, string_starting
from tests.talkers import talked_through


def mend(report, **edits):
    """The draft goes through JSON, as it does between two pages."""
    draft = Draft.unpacked(json.loads(json.dumps(Draft.of(report).packed())))
    return mended(draft, Edits(**edits), shelf.built_in())


def assert_is(report, count):
    assert (report.record.game, report.findings) == (played(count=count), [])


@pytest.mark.parametrize("path", sorted(DATA.glob("messages/slip-*.txt")), ids=lambda one: one.stem)
def test_a_draft_left_alone_gives_the_same_report(path):
    report = check(path.read_text("utf-8"))
    again = mend(report)
    assert (again.record, again.findings) == (report.record, report.findings)


def test_a_draft_keeps_rulings_and_a_resignation():
    report = check(f"Șir: {STRING}\nH4 VENIT\nAbandon: B\nDecizie: ajustare A -10. De ce")
    assert mend(report).record == report.record
    longer = mend(report, added="G5 TIV")
    assert (len(longer.record.game.turns), longer.record.game.resigner) == (2, "B")
    assert mend(report, removed={1}).record.game.next == "B"


def test_a_missing_turn_has_an_empty_row_to_fill():
    report = check(chat(2, then=range(3, 8)))
    assert (report.rows[2].claim.is_blank, report.unread) == (True, 5)
    assert_is(mend(report, typed={2: "9f uman"}), 8)


def test_a_row_is_added_and_removed():
    report = mend(check(chat(6)), inserted={2})
    assert [one.kind for one in report.findings] == ["missing"]
    assert_is(mend(report, removed={2}), 6)
    assert_is(mend(check(chat(6)), typed={5: " "}), 5)
    assert_is(mend(check(chat(6)), added="\n".join(MESSAGES[5:9])), 9)


def test_text_that_is_no_move_is_kept_for_another_try():
    report = mend(check(chat(3)), typed={1: "tiv"})
    assert [(one.kind, one.found) for one in report.findings] == [("unreadable", "tiv")]
    assert_is(mend(report, typed={1: "TIV la G5"}), 3)


def test_the_talk_after_a_stop_is_heard_once_the_stop_is_mended():
    said = "A: Tur 2. 9F UMXN", "B: " + MESSAGES[3], "A: Tur 3. I3 TCA 16", "A: *TAC"
    report = mend(check(chat(2, *said, "B: clasa 5B are 28 de elevi")), typed={2: "9F UMAN"})
    assert [one.expected for one in report.findings] == [["I3 TCA", "I3 TAC"]]
    assert_is(mend(report, chosen={4: 1}), 5)


def test_a_resignation_in_words_is_chosen():
    report = mend(check(chat(3, "B: mă dau bătut")), chosen={3: 1})
    assert (report.record.game.resigner, report.findings) == (Player.B, [])


def test_a_joker_is_placed_with_a_button():
    report = check(f"Șir: {string_starting('CAR?EMT')}\nH6 MAM")
    (_label, first), (_label, last) = lines_of(report)[0].cells[Player.A].spellings
    words = [mend(report, typed={0: text}).record.game.turns[0].word for text in (first, last)]
    assert words == ["mAM", "MAm"]


def test_a_cut_out_stays_with_its_row():
    rows = [Claim.written("H4", "VENIT")._replace(cut_out=b"\xff\xd8", others=(None,))]
    report = check(Source(Container.SHEET, string=played().string, claims=rows))
    for edits in ({"chosen": {0: 0}}, {"typed": {0: "H8 VIN"}}):
        cell = lines_of(mend(report, **edits))[0].cells[Player.A]
        assert (cell.picture, cell.state) == ("data:image/jpeg;base64,/9g=", "")


def test_a_finding_on_a_photo_names_its_turn_and_no_line():
    rows = [Claim.written("H4", "VENIT", 38)._replace(cut_out=b"\xff\xd8")]
    report = check(Source(Container.SHEET, string=played().string, claims=rows))
    assert report.located(report.findings[0]).startswith("Turul 1, A: ")


def test_an_edit_clears_the_confirmations():
    report = check(game_text("rulebook") + "Confirmat: A\n")
    assert mend(report).record.confirmed == {Player.A: False}
    assert mend(report, typed={30: "E10 UN"}).record.confirmed == {}


def test_a_source_is_packed_whole():
    said = talked_through(sample("rulebook")[:8], random.Random(1))
    for data in (next(iter(WRITERS.values()))(said), game_text("rulebook") + "Decizie: rămâne. Da"):
        source = read_source(data)
        assert check(unpack_source(json.loads(json.dumps(pack_source(source))))) == check(source)


def test_an_unread_row_shows_its_message_only_if_that_says_more():
    report = check(chat(2, "A: 9F UXAN 25", f"B: {MESSAGES[3]}", "A: am pus TAC la I3, 16 puncte"))
    cells = [cell for line in lines_of(report) for cell in line.cells.values()]
    assert [bool(cell.source) for cell in cells[2:]] == [False, False, True]
