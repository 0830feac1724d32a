"""Corrections, moves taken back, moves in pieces, and talk that only sounds like a move.

In the sample game A's second move is `9F UMAN 25`; `9H AN 16` could be played too.
"""

import pytest

from sirag.referee import check
from tests.referee.chats import chat, outcome
from tests.samples import MESSAGES, played

UMAN = "A: " + MESSAGES[2]


def assert_gives_uman(*said):
    """At the end of a chat, where no later move helps, and in its middle."""
    assert outcome(2, *said) == (MESSAGES[:3], [])
    assert outcome(2, *said, then=range(3, 7)) == (MESSAGES[:7], [])


@pytest.mark.parametrize("sent", ["Tur 2. 9F UMNA 25. CET+TDAE", "9F UMNA 25", "9F CMAN"])
@pytest.mark.parametrize(
    "correction",
    [
        "U M A N", "nu nu UMAN",
        "*UMAN", "* uman", "UMAN*", "uman*", "**UMAN", "UMAN", "scuze, UMAN", "scz uman",
        "pardon, e UMAN", "UMAN, nu UMNA, autocorrect", "nu UMNA ci UMAN", "UMAN în loc de UMNA",
        "UMNA -> UMAN", "am vrut să scriu uman că mi-a schimbat telefonul", "adică UMAN",
        "defapt UMAN 🙈", "corectez: UMAN", "am scris greșit, cuvântul e UMAN", "ups UMAN",
        "era UMAN nu UMNA", "*9F UMAN", "sorry, UMAN", "I meant UMAN", "typo: uman",
        "UMAN not UMNA",
    ],
)  # fmt: skip
def test_a_word_is_corrected(sent, correction):
    assert_gives_uman(f"A: {sent}", f"A: {correction}")


@pytest.mark.parametrize(
    "correction",
    [
        "*25", "25*", "25", "25 nu 24", "nu 24, 25", "scuze, 25",
        "25 de puncte, am calculat greșit", "e 25 nu 24", "de fapt face 25", "25p",
        "am greșit la adunat, sunt 25", "24 -> 25", "la turul 2 am 25 nu 24", "Tur 2: 25 puncte",
        "sorry 25 pts", "it's 25, not 24", "am uitat de literă dublă, 25 p",
        "ah nu 25", "am recalculat și iese 25", "make that 25", "am numărat prost: 25",
    ],
)  # fmt: skip
def test_a_score_is_corrected(correction):
    assert_gives_uman("A: Tur 2. 9F UMAN 24. CET+TDAE", f"A: {correction}")


@pytest.mark.parametrize("sent", ["Tur 2. F9 UMAN 25. CET+TDAE", "F9 UMAN"])
@pytest.mark.parametrize(
    "correction",
    [
        "*9F", "9f*", "9F", "9F nu F9", "9F, nu F9", "scuze, la 9F", "e vertical", "pe verticală",
        "am greșit poziția, e 9F", "9F scuze", "la 9F am vrut să zic", "I meant 9F", "down, sorry",
    ],
)  # fmt: skip
def test_a_position_is_corrected(sent, correction):
    assert_gives_uman(f"A: {sent}", f"A: {correction}")


@pytest.mark.parametrize(
    "correction", ["*CET+TDAE", "scuze, am CET + TDAE", "*CETTDAE", "*TDAE", "am luat TDAE nu TDA"]
)
def test_letters_are_corrected(correction):
    assert_gives_uman("A: Tur 2. 9F UMAN 25. CET+TDA", f"A: {correction}")


@pytest.mark.parametrize(
    "said",
    [
        ["A: 9F UMAN 24, pardon 25"],
        ["A: 9F UMNA 25\n*UMAN"],
        ["A: 9F UMNA 24", "A: *UMAN", "A: *25"],
        ["A: 9F UMNA 25", "B: ce e aia?", "A: haha", "A: UMAN"],
        ["A: 9F UMAN 24", "B: nu e 25?", "A: ba da, 25"],
        ["A: 9H AN", "A: de fapt 9F UMAN"],
        ["A: 9H AN 16", "A: stai", "A: 9F UMAN"],
        ["A: 9H AN 16", "A: nu pun aia", "A: pun UMAN", "A: la 9F"],
        ["A: 9H AN 16", "A: mai bine UMAN la 9F"],
        ["A: 9H AN 16", "A: scuze, Tur 2. 9F UMAN 25", "B: deci nu 9H AN 16"],
        ["A: 9H AN 16", "A: nu 9H AN ci 9F UMAN 25"],
        ["A: pas", "A: stai că am găsit", "A: 9F UMAN 25"],
        ["A: Tur 2. 9F UXAN 25", "A: las-o, o retrag", "A: 9F UMAN"],
        [UMAN, "A: scuze că am întârziat"],
        [UMAN, "B: vii azi?", "A: nu"],
        [UMAN, "A: puteam să pun AN la 9H"],
        [UMAN, "A: am 65 de puncte în total"],
    ],
)
def test_what_is_said_around_a_move(said):
    assert_gives_uman(*said)


@pytest.mark.parametrize(
    "said",
    [["B: e 24", "A: e 25 nu 24"], ["A: vin la 5", "A: *6"], ["A: *mâine"], ["A: nu o schimb"]],
)
def test_what_only_sounds_like_a_correction_changes_nothing(said):
    assert outcome(2, UMAN, *said)[0] == MESSAGES[:3]
    assert outcome(2, UMAN, *said, then=range(3, 7)) == (MESSAGES[:7], [])


def test_a_correction_may_come_after_the_answer():
    said = "A: Tur 2. 9F UMAN 24. CET+TDAE", "B: " + MESSAGES[3], "A: *25"
    report = check(chat(2, *said))
    assert (len(report.record.game.turns), report.findings) == (4, [])
    assert "acordul" in report.notes[0].message


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ([UMAN, "A: *24"], "score"),
        (["A: 9F UMAN", "A: 24 de puncte"], "score"),
        (["A: 9F UMNA 24", "A: *UMAN"], "score"),
        (["A: 9F UMAN 24", "A: am 25 de colegi"], "score"),
        (["A: pun UMAN", "A: la 9F", "A: 24"], "score"),
        (["A: 9F UMAN 25", "A: CET+TDA"], "letters"),
    ],
)
def test_a_slip_in_a_later_message_is_found(said, kind):
    assert outcome(2, *said) == (MESSAGES[:3], [kind])


@pytest.mark.parametrize(
    "said",
    [
        ["pun UMAN", "la 9F", "25 p"],
        ["9F", "UMAN", "25", "CET+TDAE"],
        ["Tur 2", "UMAN", "9F"],
        ["Tur 2. 9F", "UMAN 25"],
        ["Tur 2. UMAN 25", "la 9F"],
        ["uman", "9f", "25"],
        ["am găsit un cuvânt", "UMAN", "îl pun la 9F", "fac 25"],
        ["UMAN", "F9", "vertical"],
        ["25 de puncte", "cu UMAN", "pe 9F"],
        ["I play UMAN", "at 9F"],
        ["UMAN vertical F9 25p"],
        ["F9 în jos UMAN"],
        ["UMAN pe verticală de la rândul F coloana 9"],
        ["F9 UMAN 25 vertical"],
        ["F9 ↓ UMAN"],
        ["UMAN down from F9"],
        ["am pus UMAN cu 25 de puncte la 9F"],
        ["UMAN 25p F9 vertical"],
        ["mutarea mea este 9F UMAN"],
        ["mutarea: 9F UMAN 25"],
        ["F9-I9 UMAN"],
        ["UMAN în picioare la F9 25p"],
        ["am pus uman vertical începând de la F9 și am 25 de puncte"],
        ["UMAN pe coloana 9 de la F"],
        ["uman pe coloana 9 începând cu rândul F"],
        ["uman, începe la F9 și coboară"],
        ["cuvântul meu e uman și îl pun la 9f"],
        ["UMAN de la F9 la I9 25"],
        ["dacă nu te superi, pun UMAN la 9F"],
        ["9F UMAN 25, e bine?"],
        ["9F UMAN 25 vii mâine?"],
    ],
)
def test_a_move_in_pieces_or_in_words(said):
    assert_gives_uman(*(f"A: {one}" for one in said))


def test_the_partner_may_speak_between_the_pieces():
    assert_gives_uman("A: pun UMAN", "B: unde?", "A: la 9F")


TAKEN_BACK = [
    "nu am vrut să trimit asta", "scoate-o", "nu rămâne așa", "a trimis frate-miu", "not that one",
    "nu stai, nu pun aia", "o retrag", "retrag mutarea", "nu mai pun UMAN",
    "îmi iau mutarea înapoi", "anulează", "ignoră ce am scris", "m-am răzgândit", "șterge-o",
    "nu o lua în seamă", "nuuu staiii", "stai că pun altceva", "las-o, mă mai gândesc",
    "am greșit", "aia nu se pune", "ba nu", "uită mutarea", "pot să o schimb?",
    "nu e bun cuvântul", "glumeam", "stai să mă mai gândesc", "UMAN nu e bun", "❌",
    "am găsit ceva mai bun", "nu asta", "mai bine nu",
    "nu era pentru tine mesajul, nu o trece pe fișă", "vreau să schimb ce ți-am trimis",
    "am trimis din greșeală", "renunț la ea", "nu e mutarea finală", "wait no", "I take that back",
    "scratch that", "undo", "never mind", "don't count that", "o retarg", "retrg mutarea",
    "mutarea de mai sus pică", "revin asupra mutării", "nu te lua după ce am scris", "nu muta încă",
    "nu e valabilă ultima", "faceți abstracție de ea", "mai bine pas", "era doar o idee", "fără N",
    "nu o pune încă pe tablă", "mă răzgîndesc", "am dat send prea repede",
]  # fmt: skip


@pytest.mark.parametrize("said", TAKEN_BACK)
def test_a_move_that_may_be_taken_back_is_asked_about(said):
    (finding,) = check(chat(2, UMAN, f"A: {said}")).findings
    assert finding.kind == "unsure"
    assert set(finding.expected) >= {None, "9F UMAN"}
    replaced = "A: 9H AN 16", f"A: {said.replace('UMAN', '9H')}", "A: 9F UMAN"
    assert outcome(2, *replaced) in ((MESSAGES[:3], []), (MESSAGES[:3], ["unsure"]))
    assert outcome(2, *replaced, then=range(3, 7)) == (MESSAGES[:7], [])
    assert outcome(2, UMAN, f"A: {said}", then=range(3, 7)) == (MESSAGES[:7], [])


def test_a_move_taken_back_with_consent_is_gone():
    assert outcome(2, UMAN, "A: retrag mutarea", "B: ok") == (MESSAGES[:2], [])
    wavering = "A: retrag mutarea", "B: ok", "A: ba nu, rămâne"
    assert outcome(2, UMAN, *wavering)[1] == ["unsure"]


@pytest.mark.parametrize(
    "said",
    [
        "pot să pun AN la 9H?", "pot sa pun an la 9h?", "merge 9H AN?",
        "dacă pun AN la 9H cât face?", "era să pun 9H AN", "nu pun AN la 9H", "9H AN ar fi mers",
        "ce-ar fi să pun AN la 9H?", "e voie AN la 9H?", "can I play AN at 9H?",
        "I could have played 9H AN 16", "bunica ar pune AN la 9H",
    ],
)  # fmt: skip
def test_a_move_that_is_only_spoken_of_is_none(said):
    assert outcome(2, f"A: {said}") == (MESSAGES[:2], [])
    assert_gives_uman(f"A: {said}", "B: da", UMAN)


@pytest.mark.parametrize(
    ("said", "readings"),
    [
        (["A: 9F UMAN?"], [None, "9F UMAN"]),
        (["A: 9F UMAN 25?"], ["9F UMAN", None]),
        (["A: cred că pun UMAN la 9F"], [None, "9F UMAN"]),
        (["A: pot să pun UMAN la 9F?", "B: da"], [None, "9F UMAN"]),
        (["A: mama zice mereu 9F UMAN și râde"], ["9F UMAN", None]),
        (["M: eu aș fi ales altfel, 9F UMAN"], ["9F UMAN", None]),
        (["A: am pus UMAN la 9A, sper să fie bine"], [None, "9A UMAN"]),
        (["A: pun UMAN"], [None, "UMAN"]),
        (["A: UMAN"], [None, "UMAN"]),
        (["A: am făcut uman lângă venit, 25 de puncte"], [None, "UMAN"]),
        (["M: 9F UMAN 25"], ["9F UMAN", None]),
        ([UMAN, "M: Ana, mutarea se anulează"], ["9F UMAN", None]),
        ([UMAN, "A: o retrag", "A: ba nu, rămâne"], ["9F UMAN", None]),
        ([UMAN, "A: m-am răzgândit, nu mai vin la bazin"], ["9F UMAN", None]),
        (["A: mama zice să pun UMAN la 9F"], [None, "9F UMAN"]),
        (["A: în alt joc am pus UMAN la 9F"], ["9F UMAN", None]),
        (["A: pot să zic pas?"], [None, "PAS"]),
        (["A: e rândul tău"], [None, "PAS"]),
        ([UMAN, "B: mie îmi dă 27"], ["9F UMAN", None]),
        (["A: sar tura asta"], [None, "PAS"]),
        (["B: vii la bazin?", "A: nu, eu zic pas, sunt răcită"], [None, "PAS"]),
        (["B: vii la bazin?", "A: pas"], [None, "PAS"]),
        (["A: mă dau bătută"], [None, "Abandon: A"]),
        (["A: 9H AN", "A: 9F UMAN"], ["9F UMAN", "9H AN"]),
        ([UMAN, "A: CMAN"], ["9F UMAN", "9F CMAN"]),
        ([UMAN, "A: *9A"], ["9F UMAN", "9A UMAN"]),
        ([UMAN, "A: pot să schimb cu 9H AN?"], ["9F UMAN", "9H AN"]),
        ([UMAN, "B: nu e în dicționar", "A: ai dreptate"], ["9F UMAN", None]),
        (["A: 9F CMAN", "B: ai vrut UMAN?", "A: da"], ["9F UMAN", "9F CMAN"]),
    ],
)
def test_what_could_go_either_way_is_asked_about(said, readings):
    findings = check(chat(2, *said)).findings
    assert [(one.kind, one.expected) for one in findings] == [("unsure", readings)]


def test_a_question_that_the_partner_answers_with_a_move_was_the_move():
    assert outcome(2, "A: pot să pun UMAN la 9F?", "B: da", then=range(3, 6)) == (MESSAGES[:6], [])


@pytest.mark.parametrize("by", "AB")
@pytest.mark.parametrize(
    "said",
    [
        "e 65 la 39", "scuze de întârziere", "stau la blocul B4", "be right back", "nu știu",
        "am 65 de puncte", "mersi, Ana!", "nu prea am semnal", "ce cuvânt tare 😮", "vin la 17:30",
    ],
)  # fmt: skip
def test_everyday_talk_after_the_last_move_is_not_asked_about(said, by):
    assert outcome(3, f"{by}: {said}") == (MESSAGES[:3], [])


@pytest.mark.parametrize("said", ["e rândul tău", "aștept mutarea ta", "asta e mutarea mea"])
def test_some_talk_is_harmless_only_from_the_one_who_waits(said):
    assert outcome(3, f"A: {said}") == (MESSAGES[:3], [])
    assert outcome(3, f"B: {said}") == (MESSAGES[:3], ["unsure"])


def test_a_pass_in_unknown_words_is_shown_by_the_move_after_it():
    game = played(count=0).pass_turn().play("H5", "TROP")
    said = "A: n-am nik, zi tu", f"B: {game.turns[1]}"
    assert outcome(0, *said) == (list(map(str, game.turns)), [])
    assert outcome(0, "A: n-am nik, zi tu", "B: H5 TROP")[1] == ["unsure"]


def test_talk_before_both_have_confirmed_is_settled():
    objection = "B: ultimul cuvânt nu există"
    assert outcome(len(MESSAGES), objection) == (MESSAGES, ["unsure"])
    assert outcome(len(MESSAGES), objection, "B: confirm", "A: confirm") == (MESSAGES, [])


def test_a_move_that_might_have_been_does_not_mend_an_unknown_word():
    moves, findings = outcome(2, "A: 9F CMAN", "A: puteam să pun AN la 9H")
    assert ("9F CMAN" in moves[-1], findings) == (True, [])
    assert_gives_uman("A: 9F UMNA 25", "A: am vrut să pun UMAN")


@pytest.mark.parametrize(
    "said", ["asta e mutarea mea", "ți-am trimis mutarea în vocal", "F9 U, G9 M, H9 A, I9 N"]
)
def test_a_last_move_that_is_not_in_words_keeps_green_away(said):
    assert not check(chat(2, "A: <Media omis>", f"A: {said}")).is_clean
    assert check(chat(2, f"A: {said}", UMAN)).is_clean


def test_a_child_may_play_on_from_another_phone():
    assert outcome(2, f"M: {MESSAGES[2]}") == (MESSAGES[:3], [])
    said = "M: 9F UMAN 25", f"B: {MESSAGES[3]}", "M: I3 TAC 16"
    assert outcome(2, *said) == (MESSAGES[:5], [])
