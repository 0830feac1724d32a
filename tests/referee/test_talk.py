"""The line between a move and talk, in the middle of a conversation and at its end."""

import pytest

from sirag.notation.moves import read_message
from sirag.referee import check
from sirag.referee.verdict import judge_message
from sirag.referee.vocabulary import Vocabulary
from tests.samples import MESSAGES, STRING, played

NAMES = ("Ana", "Bogdan")


def refereed(moves, said, by=None, then=()):
    """The first `moves` of the sample game, a message, and the moves `then`."""
    lines = [(0, f"Șir: {STRING}"), *enumerate(MESSAGES[:moves])]
    lines += [(moves if by is None else by, said), *((at, MESSAGES[at]) for at in then)]
    return _outcome(lines)


def in_turn(*said):
    return _outcome([(0, f"Șir: {STRING}"), *enumerate(said)])


def _outcome(lines):
    text = "\n".join(f"03.07.2026, 18:05 - {NAMES[at % 2]}: {text}" for at, text in lines)
    report = check(text)
    return list(map(str, report.record.game.turns)), [one.kind for one in report.findings]


@pytest.mark.parametrize(
    ("index", "said"),
    [
        (2, "Tur 2. UMAN (9F) 25. CET+TDAE"),
        (2, "Tur 2. (9F) UMAN 25. CET+TDAE"),
        (2, "Tur 2. 9.F UMAN 25"),
        (2, "Tur 2 → 9F → UMAN → 25"),
        (2, "Tur 2\n\n9F\n\nUMAN\n\n25\n\nCET+TDAE"),
        (2, "Tur 2\nUMAN\n9F\n25"),
        (2, "Tur 2\nPoziție: 9F\nCuvânt: UMAN\nPunctaj: 25\nLitere: CET+TDAE"),
        (2, "Cuvânt: UMAN\nPoziția: 9F\nPunctaj: 25"),
        (2, "Am pus UMAN la poziția 9F, 25 puncte"),
        (2, "Am pus cuvântul UMAN la 9F pe verticală, 25 puncte"),
        (2, "La 9F am pus UMAN, 25 puncte"),
        (2, "Am pus UMAN pe verticală la 9F, 25 puncte"),
        (2, "9F vertical UMAN 25"),
        (2, "Am pus „UMAN” la 9f, 25 de puncte."),
        (2, "AM PUS UMAN LA 9F, 25 DE PUNCTE"),
        (2, "Tur 2. 9F UMAN 25/65. CET+TDAE"),
        (2, "Tur 2\n9F UMAN 25\nCET\nTDAE"),
        (1, "G5 TIV 39 jos palaria"),
        (1, "TIVVV g5 39"),
        (2, "9fuman 25"),
        (0, "Tur 1. H4 VENIT 40. Mulțumesc"),
        (26, "tur 14 c9 cafas 26p n n i"),
        (2, "Tur 2! 9F UMAN 25"),
        (2, "Tur 2. 9F ↓ U M A N 25. CET+TDAE"),
        (2, "Tur 2. UMAN 25 9F CET+TDAE"),
        (2, "UMAN, 25 puncte, la 9F"),
        (2, "Tur 2. 9F UMAN+VENITA 25. CET+TDAE"),
        (2, "Tur: 2\nCuvânt: UMAN\nPoziție: 9F\nPuncte: 25\nLitere: CET+TDAE"),
        (30, "Tur 16. E10 UN 4+4"),
        (2, "9F UMAN (vertical) 25 CET+TDAE"),
        (2, "9F UMAN 12+13=25"),
        (2, "9F UMAN 12+13. CET+TDAE"),
        (2, "9F UMAN 25+40=65"),
        (0, "H4 VENIT (16+1+1+1+1)×2 = 40"),
        (2, "Tur 2. 9F UMAN 25. CET+\nTDAE"),
        (2, "Tur 2. 9F UMAN 25. SUPER"),
        (4, "Tur 3. I3 TAC 16. ETDE+joker,U,Z"),
        (4, "Tur 3. I3 TAC 16. ETDE+🙂UZ"),
        (4, "Tur 3. I3 TAC 16. ETDE+?UZ🙂"),
        (6, "Tur 4. 4H VAR*EZ 40"),
        (6, "Tur 4. 4H VA*EZ 40 (*=R)"),
        (30, "Tur 16. E10 UN 4. AM TERMINAT"),
        (30, "Tur 16. E10 UN 4. GG"),
    ],
)
def test_a_move_is_read(index, said):
    assert refereed(index, said) == (MESSAGES[: index + 1], [])
    rest = range(index + 1, len(MESSAGES))
    assert refereed(index, said, then=rest) == (MESSAGES, [])


@pytest.mark.parametrize(
    ("index", "said", "kind"),
    [
        (2, "Tur 2. Uman 25. Cet+tdae", "unreadable"),
        (2, "Tur 2. 9 UMAN 25. CET+TDAE", "unreadable"),
        (2, "Tur 2. F UMAN 25. CET+TDAE", "unreadable"),
        (2, "UMAN 25. CET+TDAE", "unreadable"),
        (2, "Tur 2. 9,F UMAN 25", "unreadable"),
        (14, "Tur 8. TEI 06 78. UTTI+NFC", "unreadable"),
        (2, "9F UMAN 12+14=26", "score"),
        (2, "9F UMAN 65", "score"),
        (2, "Tur 2. 9F UMAN 24/64", "score"),
        (2, "Am pus UMAN la 9F și am făcut 24 de puncte", "score"),
        (0, "1. H4: = 40 p", "unreadable"),
        (0, "1.\tH4\t\t40\tCU+ETMAN", "unreadable"),
        (0, "Tur 1. 10 A 36.", "unreadable"),
        (0, "Tur 1. E 5 38.", "unreadable"),
        (2, "9F UMAN 25 CET", "letters"),
        (6, "Tur 4. 4H VA*EZ 40", "illegal"),
        (30, "Tur 16. E10 UN 4. N", "letters"),
    ],
)
def test_a_faulty_move_is_not_dropped(index, said, kind):
    assert refereed(index, said)[1] == [kind]


@pytest.mark.parametrize("by", [0, 1])
@pytest.mark.parametrize(
    "said",
    [
        "La turul 2 e 25 sau 24?",
        "La turul 2 e 12 sau 14?",
        "Dupa tur 2 e 65 la 63",
        "Tur 2: ANA 65, BOGDAN 63",
        "la turul 2 aveam CET+TDAE",
        "A 65 B 63",
        "E 65-63",
        "E 12-13",
        "in 2h revin",
        "in 6A sunt",
        "5B, tu?",
        "PAS CU PAS TE AJUNG",
        "SUNTEM PE A2 SPRE MARE",
        "CLASA 5B ARE 28 DE ELEVI",
        "TURUL 3 VINE PE 15",
        "E 11 noaptea",
        "era sa zic pas",
        "poate zic pas",
        "Tur 3 pas?",
        "am făcut primul pas",
        "5 iulie la 18:00 - ne vedem: bine?",
    ],
)
def test_talk_is_no_move(said, by):
    assert refereed(4, said, by) in ((MESSAGES[:4], []), (MESSAGES[:4], ["unsure"]))
    assert refereed(4, said, by, then=range(4, 8)) == (MESSAGES[:8], [])


@pytest.mark.parametrize("said", ["A8 TRIPLU", "Tur 2: BOGDAN 63"])
def test_talk_while_the_partner_thinks_is_no_gap(said):
    assert refereed(4, said, by=1, then=range(4, 8)) == (MESSAGES[:8], [])


@pytest.mark.parametrize(
    "said",
    [
        "Tur 3. si eu pas",
        "Zic și eu pas",
        "Pas si eu",
        "Tot pas",
        "iar pas",
        "n-am nimic deci pas",
        "pas că am numai consoane",
        "pas de data asta",
    ],
)
def test_a_pass_in_other_words(said):
    assert refereed(4, said) == ([*MESSAGES[:4], "Tur 3. PAS 0. CETTDAE"], [])


@pytest.mark.parametrize(
    "form",
    [
        "Salut! {at} {word} Spor!",
        "Salut! {at} {word} {score} Spor!",
        "Salut! Scuze că am întârziat 🙈 {at} {word} Spor!",
    ],
)
def test_several_moves_in_a_row_inside_sentences(form):
    said = [
        form.format(at=str(one.position).lower(), word=one.word.lower(), score=one.score)
        for one in played(count=4).turns
    ]
    assert in_turn(*said, *MESSAGES[4:8]) == (MESSAGES[:8], [])


@pytest.mark.parametrize("said", ["Am pus TIV la 5g, 39 de puncte. Spor!", "Hei! 5G TIV 39 Spor!"])
def test_a_wrong_position_inside_a_sentence_is_no_gap(said):
    assert refereed(1, said, then=range(2, 6)) == (MESSAGES[:6], ["position"])


@pytest.mark.parametrize(("moves", "said"), [(2, "pas"), (2, "pas 0"), (3, "I3 TAC")])
def test_a_bare_move_after_a_gap_does_not_replace_the_one_before(moves, said):
    report = refereed(moves, said, by=moves + 1, then=[moves + 2])
    assert report == (MESSAGES[:moves], ["missing"])


def test_the_closing_sums_are_no_move():
    assert refereed(len(MESSAGES), "Tur 16. LRD -4") == (MESSAGES, [])


@pytest.mark.parametrize("form", ["Tur 1. H4 {} 20. CU+ETMAN", "H4 {}", "H4 {} CU+ETMAN"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("word", ["PAS", "PUS", "PUN", "JOC", "TUR", "LA", "IN", "TOT", "VERTICAL"])
def test_the_words_of_the_grammar_can_be_played_too(word, case, form):
    surest = max(read_message(case(form.format(word))), key=lambda claim: claim.certainty)
    assert (surest.position, surest.word.upper()) == ("H4", word)


@pytest.mark.parametrize("again", ["Tur 1. PAS 0. INETCUV", "h5 trop"])
def test_a_message_pasted_again_is_not_played_again(again):
    game = played(count=0).pass_turn().play("H5", "TROP")
    (finding,) = judge_message(game, again, Vocabulary()).findings
    assert "deja în partidă" in finding.message


@pytest.mark.parametrize("said", ["UMAN9F", "uman9f", "UMAN9F 25"])
def test_a_last_move_with_no_space_in_it_is_not_passed_over(said):
    turns, findings = refereed(2, said)
    assert (turns, findings) in (
        (MESSAGES[:3], []),
        (MESSAGES[:3], ["unsure"]),
        (MESSAGES[:2], ["unsure"]),
    )


@pytest.mark.parametrize("said", ["GTA5 e tare", "PS5", "iphone12"])
def test_a_name_with_a_digit_is_talk(said):
    assert refereed(2, said)[0] == MESSAGES[:2]
    assert refereed(2, said, then=[2]) == (MESSAGES[:3], [])
