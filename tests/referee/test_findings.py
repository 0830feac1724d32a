import pytest

from sirag.referee import check
from sirag.rules import BadString
from tests.samples import MESSAGES, STRING, assert_holds, played, string_starting


def refereed(*lines, string=STRING):
    return check("\n".join([f"Șir: {string}", *lines])).as_json()


@pytest.mark.parametrize(
    ("lines", "finding", "turns", "said"),
    [
        (
            ["H4 VENIT 38", "G5 TIV"],
            {"kind": "score", "expected": 40, "found": 38},
            2,
            "(16+1+1+1+1)×2",
        ),
        (["H4 VENIT 20"], {"kind": "score", "line": 2}, 1, "cu 2"),
        (["H4 VENIT 24"], {"kind": "score"}, 1, "bonusul de la H4"),
        (["H4 VENIT 40. CU+ETMA"], {"kind": "letters", "expected": "CU+ETMAN"}, 1, "prea puține"),
        (
            ["H4 VENIT 40. CU+TMANE", "G5 TIV 39. ROIP+SOT"],
            {"kind": "letters", "player": "B"},
            2,
            "sărit litera E",
        ),
        (
            [*MESSAGES[:7], "D6 REGINA 36", "M2 APE"],
            {"kind": "position", "expected": "6D"},
            9,
            "6D",
        ),
        (["8D VENIT 40", *MESSAGES[1:5]], {"kind": "position", "expected": "H4"}, 5, "H4"),
        (["H4 VENIT", "Tur 1. A1 TIV"], {"kind": "illegal", "player": "B"}, 1, "nu atinge"),
        (["H4 VENIT", "Tur 1. H7 TIV"], {"kind": "illegal"}, 1, "H7"),
        (["Tur 1. 4H VENIT 40", *MESSAGES[1:5]], {"kind": "position"}, 5, "este la H4"),
        (["Tur 1. A1 VENIT 40", *MESSAGES[1:5]], {"kind": "illegal"}, 0, "este la H4"),
        (["Tur 1. Z4 VENIT"], {"kind": "illegal"}, 0, "Z4"),
        ([*MESSAGES, "Tur 16. A1 LR 2"], {"kind": "illegal", "turn": 16}, 31, "încheiat"),
        (
            [MESSAGES[0], *MESSAGES[2:]],
            {"kind": "missing", "turn": 1, "player": "B"},
            1,
            "lipsește",
        ),
        (
            [*MESSAGES[:2], *MESSAGES[3:]],
            {"kind": "missing", "turn": 2, "player": "A"},
            2,
            "lipsește",
        ),
        (
            [*MESSAGES[:2], MESSAGES[3]],
            {"kind": "missing", "turn": 2, "player": "A"},
            2,
            "lipsește",
        ),
        (["Tur 1. H4 40."], {"kind": "unreadable"}, 0, "H4 VENIT"),
        (["Tur 1. VENIT 40. CU+ETMAN"], {"kind": "unreadable"}, 0, "H4 VENIT"),
    ],
)
def test_one_slip_gives_one_finding(lines, finding, turns, said):
    report = refereed(*lines)
    (found,) = report["findings"]
    assert_holds(found, finding)
    assert said in found["message"]
    assert len(report["turns"]) == turns


@pytest.mark.parametrize(("index", "written"), [(1, "G11"), (15, "4I")])
def test_later_moves_show_where_a_word_that_also_fits_as_written_was_meant(index, written):
    game = played("child-2")
    lines, meant = list(map(str, game.turns)), str(game.turns[index].position)
    lines[index] = lines[index].replace(meant, written)
    report = refereed(*lines, string=game.string)
    assert [(one["kind"], one["expected"]) for one in report["findings"]] == [("position", meant)]


def test_a_tile_too_many_is_refused_even_where_it_stands_apart():
    with pytest.raises(BadString) as refused:
        refereed(string=f"{STRING} E")
    assert refused.value.extra == "E"


def test_the_last_move_can_be_mended_though_it_has_no_letters_to_show():
    assert refereed(*MESSAGES[:-1], "Tur 16. E10 UQ 4.", MESSAGES[-1])["findings"] == []


def test_the_order_of_the_letters_does_not_matter():
    assert refereed("H4 VENIT 40. NAMTE+UC")["findings"] == []


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("H7 CAR", "CAR"),
        ("h7 car", "CAR"),
        ("H7 Car", "CAR"),
        ("H7 CaR", "CaR"),
        ("H7 CAL", "CAl"),
        ("H7 CAR (joker=A)", "CaR"),
        ("H7 C(A)R", "CaR"),
        ("H7 CA0R", "CaR"),
        ("H7 CAR 4. AEMT+INT", "CaR"),
        ("H4 MAMET 22", "MAmET"),
        ("H4 MAMET 14", "mAMET"),
    ],
)
def test_which_tile_is_the_joker(line, word):
    report = refereed(line, string=string_starting("CAR?EMTOOOOSSSINT"))
    assert report["turns"][0]["word"] == word


def test_a_joker_that_could_be_on_two_squares_is_asked_about():
    report = refereed("H6 MAM", string=string_starting("CAR?EMT"))
    (finding,) = report["findings"]
    assert (finding["kind"], finding["expected"]) == ("ambiguous", ["H6 mAM", "H6 MAm"])
