"""Each child's report: what it may show, and how it is handed out."""

import io
import zipfile

import pypdfium2
import pytest
import zxingcpp

from sirag.notation.links.envelope import decode
from sirag.rules import Game, Player, TileString
from sirag.web.channels.models import Delivery
from sirag.web.desk.actions.preparing import Method
from sirag.web.hosting import worker
from sirag.web.reports.contents import reports_for
from sirag.web.reports.handing_out import COMPOSERS
from sirag.web.reports.readers import readers
from sirag.words.shelf import everyday_words
from tests.samples import STRING
from tests.web.contests import NAMES, Desk
from tests.web.summers import beginners_game, demo_games, play_and_accept, play_round, start_round

pytestmark = pytest.mark.long

POCKET = "https://club.example/sirag/"


def played(names=NAMES[:2], games=None):
    desk = Desk(names, way="paper", pocket_address=POCKET)
    play_round(desk.contest, games)
    return desk


def reports(desk):
    return reports_for(desk.contest, readers(desk.contest), lambda _done: None)


def printed(desk, **asked):
    waiting = desk.post("reports/print/", **asked)
    assert "<progress" in waiting.text
    worker.print_papers()
    return desk.client.get(waiting.redirect_chain[-1][0] + "?download")


def whole_game():
    return beginners_game(seed=1)


def test_the_page_has_her_results_her_best_move_and_a_code_with_its_positions():
    game = whole_game()
    desk = played(games=[game])
    pairing = desk.contest.pairings.get()
    (page,) = pypdfium2.PdfDocument(printed(desk, entry=pairing.b_id).content)
    text = page.get_textpage().get_text_range()
    assert str(pairing.b) in text
    assert f"cu {pairing.a.given} {pairing.a.family[0]}." in text
    assert pairing.a.family not in text
    assert f"{game.result.final[Player.B]}–{game.result.final[Player.A]}" in text
    best = max(game.turns[1::2], key=lambda turn: turn.score)
    assert f"{best.word.upper()} · {best.score}" in text

    (code,) = zxingcpp.read_barcodes(page.render(scale=2.5).to_pil())
    address, _mark, codes = code.text.partition("#again&of=")
    assert (address, len(codes.split("."))) == (POCKET, 3)
    for record in (decode(one).record for one in codes.split(".")):
        *before, answer = record.game.turns
        assert not any(record.names.values())
        assert before == list(game.turns[: len(before)])
        assert answer.player is Player.B
        assert answer.score >= game.turns[len(before)].score + 5
        assert all(one.word.upper() in everyday_words() for one in answer.breakdown.words)
        assert f"{answer.position} {answer.word.upper()}" in text


def test_a_player_who_misses_no_everyday_word_gets_harder_ones():
    answers = [
        one.answer.word
        for report in reports(played(games=demo_games()[:1]))
        for one in report.exercises
    ]
    assert any(word.upper() not in everyday_words() for word in answers)


def test_nothing_is_shown_of_a_string_that_another_contest_still_plays():
    desk, elsewhere = played(games=[whole_game()]), Desk(NAMES[:2])
    ((pairing, game),) = start_round(elsewhere.contest, [whole_game()])
    for report in reports(desk):
        assert (report.highlights, report.exercises, report.link) == ([], [], "")
        assert "%" not in str(report.figures)
        assert "secrete" in report.note
    play_and_accept(pairing, game)
    assert all(report.highlights and report.exercises for report in reports(desk))


@pytest.mark.parametrize("kind", ["reports", "own_reports"])
def test_a_file_is_out_of_date_once_its_string_is_played_again(kind):
    desk = played(games=[whole_game()])
    address = printed(desk, kind=kind).wsgi_request.get_full_path()
    assert desk.client.get(address).status_code == 200
    start_round(Desk(NAMES[:2]).contest, [whole_game()])
    assert desk.client.get(address).status_code == 404
    assert printed(desk, kind=kind).status_code == 200


def test_no_board_is_shown_after_an_obscene_word():
    first, rest = "MAREVIN" + "CURTELE", list(STRING)
    for tile in first:
        rest.remove(tile)
    game = Game.start(TileString(first + "".join(rest)))
    game = game.play("H7", "MARE").play("9F", "CUR").pass_turn().pass_turn().resign(Player.B)
    found = reports(played(games=[game]))
    boards = [one.after for report in found for one in report.highlights]
    assert [len(board.turns) for board in boards] == [1]
    assert all(len(one.before.turns) < 2 for report in found for one in report.exercises)


def test_scores_alone_give_a_page_and_a_bye_alone_gives_none():
    desk = Desk(NAMES[:3]).start()
    assert "după ce" in desk.post("reports/print/").text
    desk.accept_scores()
    archive = zipfile.ZipFile(io.BytesIO(printed(desk, kind="own_reports").content))
    players = desk.contest.pairings.exclude(game=None).get().entries.values()
    assert len(archive.namelist()) == 2
    assert {name.split("-")[-1] for name in archive.namelist()} == {
        f"{one.given.lower()}.pdf" for one in players
    }
    (page,) = pypdfium2.PdfDocument(archive.read(archive.namelist()[0]))
    assert "numai scorurile" in page.get_textpage().get_text_range()


def test_a_report_is_mailed_once_unless_it_is_ticked_and_again_after_a_new_result(settings):
    settings.EMAIL_HOST = "localhost"
    desk = played(games=[beginners_game(1)])
    desk.post(f"reports/{desk.entry('Ana').pk}/sent/", sent=1)
    for _press in range(2):
        desk.post("reports/")
    delivery = Delivery.objects.get(kind="report")
    assert delivery.channel.address == desk.entry("Bogdan").email
    message = COMPOSERS["report"](delivery)
    assert list(message.attachments) == ["raport-ionescu-bogdan.pdf"]
    assert f"{POCKET}#again&of=" in message.paragraphs[-1]
    desk.post("rounds/", method=Method.RETURN.value, count=1, again=1)
    desk.press_start()
    desk.accept_scores()
    assert "☑" not in desk.get("reports/").text
    assert "2 e-mailuri" in desk.post("reports/").text


def test_an_erased_child_has_no_report_and_is_in_nobodys():
    desk = Desk(NAMES[:2]).start()
    desk.accept_scores()
    earlier = desk.post("reports/print/").redirect_chain[-1][0]
    desk.post(f"players/{desk.entry('Ana').pk}/erase/")
    assert desk.client.get(earlier).status_code == 404
    (report,) = reports(desk)
    assert "Ana" not in str(report)
