"""The typed door: claims that stand in their turns, as a photo or a link gives them."""

from sirag.notation.claim import Claim
from sirag.notation.source import Container, Source
from sirag.referee import check
from tests.samples import played

GAME = played(count=3)
VENIT, TIV, UMAN = (
    Claim.written(str(turn.position), turn.word, turn.score, turn.letters) for turn in GAME.turns
)
TIP = Claim.written("G5", "TIP", 15)


def refereed(*claims):
    return check(Source(Container.SHEET, string=GAME.string, claims=claims))


def found(report):
    return [(one.kind, one.turn, one.player, one.expected) for one in report.findings]


def test_rows_give_their_game():
    report = refereed(VENIT, TIV, UMAN)
    assert (report.record.game, report.findings) == (GAME, [])


def test_a_doubtful_row_goes_on_with_its_likeliest_reading():
    report = refereed(VENIT, TIV._replace(others=(TIP, None)), UMAN)
    assert found(report) == [("unsure", 1, "B", ["G5 TIV", "G5 TIP", None])]
    assert report.record.game == GAME


def test_readings_of_one_move_are_told_apart_by_their_scores():
    report = refereed(VENIT._replace(others=(VENIT._replace(score=46),)))
    assert found(report) == [("unsure", 1, "A", ["H4 VENIT 40", "H4 VENIT 46"])]


def test_a_row_that_may_be_crossed_out_takes_no_turn():
    report = refereed(VENIT, TIP._replace(is_void=True), TIV, UMAN)
    assert found(report) == [("unsure", 1, "B", [None, "G5 TIP"])]
    assert report.record.game == GAME


def test_an_empty_row_is_a_missing_turn():
    report = refereed(VENIT, Claim.written(), UMAN)
    assert found(report) == [("missing", 1, "B", None)]
    assert report.stopped


def test_a_row_is_never_taken_for_a_message_sent_twice():
    assert [one.kind for one in refereed(VENIT, VENIT).findings] == ["illegal"]
