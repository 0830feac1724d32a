"""Letters as mail programs quote, forward and pack them."""

from datetime import UTC, datetime

import pytest

from sirag.door.sources import read_source
from sirag.notation import Record, write_game_file
from sirag.referee import check
from sirag.rules import Player
from sirag.sheet import draw_sheet
from tests.door.reading import WITHDRAWN, moves, said
from tests.door.writers import zipped
from tests.door.writers.mail import attached, letter, multipart, part, plain
from tests.door.writers.said import quoted
from tests.samples import MESSAGES, STRING, played, string_starting

FIRST = f"Șir: {STRING}\n{MESSAGES[0]}"


def sent(day, sender, body, to="Ana", **more):
    body = plain(body) if isinstance(body, str) else body
    return letter(datetime(2026, 7, day, 18, tzinfo=UTC), sender, body, [to], **more)


def mailbox(*letters):
    return b"\n".join(b"From x@example.org Fri Jul 10 15:00:00 2026\n" + one for one in letters)


def answer(text, older, to="Ana"):
    return f"{text}\n\nPe 3 iul. 2026, la 18:05, {to} a scris:\n{quoted(older)}"


@pytest.mark.parametrize(
    "body",
    [
        f"{{new}}\n\n3.7.2026 18.05 Ana <a@example.org> kirjoitti:\n\n{quoted(FIRST)}",
        f"{{new}}\n\nW dniu 3.07.2026 o 18:05, Ana pisze:\n{quoted(FIRST)}",
        f"{{new}}\n\n> On 3 Jul 2026, at 18:05, Ana <a@example.org> wrote:\n>\n{quoted(FIRST)}",
        f"Ana a scris:\n{quoted(FIRST)}\n\n{{new}}",
        f"{{new}}    On Fri, Jul 3, 2026, 06:05 PM GMT+3, Ana <a@example.org> wrote:\n {FIRST}",
        f"{{new}}\n\nTrimis de pe Galaxy A12 al meu\n\n-------- Mesaj original --------\n"
        f"De la: Ana <a@example.org>\nData: 03.07.2026 18:05 (GMT+02:00)\nCătre: Bogdan\n"
        f"Subiect: {WITHDRAWN}\n{FIRST}",
        f"{{new}}\n\n*Von:* Ana\n*Gesendet:* Freitag, 3. Juli 2026 18:05\n*An:* Bogdan\n\n{FIRST}",
        f"{{new}}\n\nΑπό: Ana\nΣτάλθηκε: 3/7/2026 18:05\nΠρος: Bogdan\nΘέμα: Re\n\n{FIRST}",
        f"{{new}}\n\nBegin forwarded message:\n\n> From: Ana <a@example.org>\n> Subject: P\n"
        f"> Date: 3 July 2026 at 18:05:00 EEST\n>\n{quoted(FIRST)}",
    ],
)
def test_an_older_letter_is_found_however_it_is_announced(body):
    mail = sent(4, "Bogdan", body.format(new=MESSAGES[1]))
    assert moves(mail) == MESSAGES[:2]
    assert [sender for sender, _text in said(mail)] == ["Ana", "Bogdan"]


def test_a_forwarded_letter_is_its_writers():
    heading = (
        "From: Bogdan <b@example.org>\nDate: Sat, 4 Jul 2026 at 18:05\nSubject: P\nTo: <a@b.ro>"
    )
    body = f"---------- Forwarded message ---------\n{heading}\n\n{answer(MESSAGES[1], FIRST)}"
    assert said(sent(5, "Mama", body)) == [("Ana", FIRST), ("Bogdan", MESSAGES[1])]


def test_a_move_in_labelled_parts_is_no_heading():
    body = answer("-----\nPoziția: G5\nCuvânt: TIV\nPunctaj: 39", FIRST)
    assert moves(sent(4, "Bogdan", body)) == MESSAGES[:2]


def test_names_that_only_say_who_wrote_turn_nothing_round():
    text = f"{STRING}\nAna a scris:\n{MESSAGES[0]}\nBogdan a scris:\n{MESSAGES[1]}"
    assert said(text)[1:] == [("Ana", MESSAGES[0]), ("Bogdan", MESSAGES[1])]


def test_letters_pasted_oldest_first_stay_so():
    heading = "De la: {} <x@example.org>\nTrimis: {} iulie 2026 18:05\n\n"
    text = f"{heading.format('Ana', 3)}{FIRST}\n\n{heading.format('Bogdan', 4)}{MESSAGES[1]}"
    assert moves(text) == MESSAGES[:2]


def test_a_quote_of_an_old_letter_brings_no_move_back():
    letters = [sent(1, "Ana", FIRST), sent(2, "Bogdan", WITHDRAWN), sent(3, "Bogdan", MESSAGES[1])]
    late = sent(4, "Ana", answer("Bine", f"{WITHDRAWN[:14]}", "Bogdan"))
    assert moves(mailbox(late, *letters, letters[1])) == MESSAGES[:2]


def test_an_inbox_has_the_owners_moves_only_as_quotes():
    body, letters = FIRST, []
    for day, move in enumerate(["pas"] * 4, start=1):
        body = (
            f"{move}\n\nPe {day} iul. 2026, la 18:05, {'Ana' if day % 2 else 'Bo'} a scris:\n"
            + (quoted(body))
        )
        letters += [sent(day + 1, "Bo", body)] * (day % 2)
    assert [sender for sender, _text in said(mailbox(*letters))] == ["Ana", "Bo", "Ana", "Bo"]


def test_a_draft_was_never_sent():
    draft = b"X-Gmail-Labels: Drafts\n" + sent(2, "Bogdan", WITHDRAWN)
    assert moves(mailbox(sent(1, "Ana", FIRST), draft)) == MESSAGES[:1]


def test_a_move_may_be_the_subject_but_not_of_a_reply():
    letters = [sent(1, "Ana", FIRST), sent(2, "Bogdan", "Spor!", subject=MESSAGES[1])]
    assert (
        moves(mailbox(*letters, sent(3, "Ana", "ok", subject=f"Re: {WITHDRAWN}"))) == MESSAGES[:2]
    )


def test_games_with_two_partners_are_not_mixed():
    other = f"Șir: {string_starting('CASA')}\nTur 1. H8 CASA 8"
    letters = [sent(1, "Ana", other, "Dan"), sent(2, "Ana", FIRST, "Bogdan")]
    letters += [sent(3, "Dan", "Tur 1. PAS"), sent(4, "Bogdan", MESSAGES[1])]
    assert [text for _sender, text in said(mailbox(*letters))] == [
        other,
        "Tur 1. PAS",
        FIRST,
        MESSAGES[1],
    ]


@pytest.mark.parametrize("charset", ["iso-8859-2", "windows-1250", "utf-16", "no-such"])
def test_a_body_in_any_charset(charset):
    text = f"{FIRST.replace('Ș', 'Ş')}\nMulţumesc"
    content = text.encode(charset.replace("no-such", "utf-8"))
    assert said(sent(1, "Ana", part(f"text/plain; charset={charset}", content))) == [("Ana", text)]


def test_a_plain_part_that_only_stands_in_is_passed_over():
    page = part("text/html", f"<style>p {{}}</style><p>Șir: {STRING}<p><b>H4</b> VEN<i>IT</i>")
    body = multipart("alternative", plain("This letter is in HTML."), page)
    assert moves(sent(1, "Ana", body)) == MESSAGES[:1]


def test_an_attached_game_file_keeps_all_it_says():
    record = Record(played(count=3).resign(Player.B), {"A": "Ana", "B": "Dan"})
    files = attached("logo.png", b"\x89PNG"), attached("joc.txt", write_game_file(record).encode())
    assert (
        check(read_source(sent(1, "Ana", multipart("mixed", plain("Uite"), *files)))).record
        == record
    )


def test_a_blank_sheet_gives_the_string():
    sheet = attached("fisa.pdf", draw_sheet(Record(played(count=0))))
    assert moves(sent(1, "Ana", multipart("mixed", plain(MESSAGES[0]), sheet))) == MESSAGES[:1]


def test_an_attachment_that_cannot_be_opened_is_named():
    body = multipart("mixed", plain(FIRST), attached("restul.zip", zipped({"a.txt": "x"})[:-9]))
    (remark,) = read_source(sent(1, "Ana", body)).remarks
    assert "restul.zip" in remark


def test_a_zip_of_letters_is_a_mailbox():
    letters = {
        "a.eml": sent(2, "Bogdan", answer(MESSAGES[1], FIRST)),
        "b.eml": sent(1, "Ana", FIRST),
    }
    assert said(zipped(letters)) == [("Ana", FIRST), ("Bogdan", MESSAGES[1])]


def test_spaces_added_to_the_ends_of_lines_change_nothing():
    assert moves(sent(1, "Ana", FIRST).replace(b"=\n", b"= \n")) == MESSAGES[:1]


@pytest.mark.parametrize(
    "attribution",
    ["Am 03.07.26 um 10:00 schrieb Ana:", "Le 3 juil. 2026 à 10:00, Ana a écrit :"],
)
def test_a_pasted_thread_needs_no_address_and_no_marks(attribution):
    report = check(f"G5 TIV 39\n\n{attribution}\n\n{FIRST}")
    assert list(map(str, report.record.game.turns)) == MESSAGES[:2]


def test_an_unknown_layout_with_the_newest_on_top_is_not_green():
    report = check(f"9F UMAN 25\n\nG5 TIV 39\n\n{FIRST}")
    assert not report.is_clean
    assert "G5 TIV" in " ".join(report.summary())
