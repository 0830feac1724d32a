"""WhatsApp's layouts, and what stands in a chat without being said."""

import pytest

from sirag.door.chats.times import times_of
from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.reading import OPENING, WITHDRAWN, last, moves, said
from tests.samples import MESSAGES, STRING


def chat(*more, header="03.07.2026, 18:05 - {}: "):
    return "\n".join(header.format(sender) + text for sender, text, *_ in [*OPENING, *more])


@pytest.mark.parametrize(
    "header",
    [
        "03.07.2026, 18:05 - {}: ",
        "03.07.26 18:05:09: {}: ",
        "7/3/26, 6:05:09 PM: {}: ",
        "03-07-2026 18:05 - {}: ",
        "2026/07/03, 6:05 pm - {}: ",
        "2026. 07. 03. 18:05 - {}: ",
        "[2026. 07. 03. du. 6:05:09] {}: ",
        "2026-07-03, 6:05 p.\u00a0m. - {}: ",
        "3.07.26 г., 18:05 ч. - {}: ",
        "3.7.2026 klo 18.05 - {}: ",
        "03/07/2026 à 18:05 - {}: ",
        "2026-07-03 18 h 05 - {}: ",
        "2026/7/3 下午6:05 - {}: ",
        "[03.07.26, 18.05.09] ~\u202f{}: ",
        "[18:05, 3.07.2026] {}: ",
        "[Jul 3, 2026 at 6:05:09 PM] {}: ",
        "{}, [03.07.2026 18:05]\n",
        "{} — 03.07.2026 18:05\n",
        "Jul 03, 2026  6:05:09 PM (Read by you after 3 minutes)\n{}\n",
        "- [03.07.2026 18:05] **{}**: ",
    ],
)
def test_every_layout_gives_senders_and_times(header):
    assert said(chat(header=header)) == [one[:2] for one in OPENING]
    assert f"{read_source(chat(header=header)).messages[-1].time:%F %H:%M}" == "2026-07-03 18:05"


@pytest.mark.parametrize(
    ("stamps", "days"),
    [
        (["7/3/26, 18:05", "7/13/26, 18:05"], ["2026-07-03", "2026-07-13"]),
        (["7/3/26, 6:05 PM", "13/3/26, 6:05 PM"], ["2026-03-07", "2026-03-13"]),
        (["31.12.2026, 18:05", "[01.01, 00:05]"], ["2026-12-31", "2027-01-01"]),
        (["mar., 7 iul. 2026 la 18:05", "2026-07-08T18:05:09+03:00"], ["2026-07-07", "2026-07-08"]),
        (["31.02.2026, 18:05", "ieri"], [None, None]),
    ],
)
def test_a_date_is_read_in_the_light_of_the_others(stamps, days):
    assert [time and f"{time:%F}" for time in times_of(stamps)] == days


@pytest.mark.parametrize(
    ("text", "own", "quote", "mark"),
    [
        ("Acest mesaj a fost șters", "", "", "deleted"),
        ("\u200eYou deleted this message.", "", "", "deleted"),
        ("9F UMAN \u200e<Acest mesaj a fost editat>", "9F UMAN", "", "edited"),
        ("<Conținut media omis>", "", "", "media"),
        ("IMG-20260703-WA0001.jpg (fișier atașat)\n9F UMAN", "9F UMAN", "", "media"),
        ("\u200e<attached: 00000012-PHOTO-2026-07-03-18-05-09.jpg>", "", "", "media"),
        ("9F <UMAN> 25", "9F <UMAN> 25", "", None),
        ("~9F UMAR~ 9F UMAN", "9F UMAN", "9F UMAR", None),
        (">:( 9F UMAN", ">:( 9F UMAN", "", None),
        (
            "UMFRAGE:\nWas?\nOPTION: 9F UMAN (1 Stimme)\nOPTION: PAS (0 Stimmen)",
            "",
            "9F UMAN",
            "poll",
        ),
        ("TUR: 2\nCUVANT: UMAN (25 puncte)", "TUR: 2\nCUVANT: UMAN (25 puncte)", "", None),
        ("A râs de „9F UMAN\n25”", "", "9F UMAN\n25", "reaction"),
        ('Reacted 😂 to "9F UMAN"', "", "9F UMAN", "reaction"),
        (f"Gefällt mir: „{MESSAGES[1]}“", "Gefällt mir:", MESSAGES[1], None),
        (f"Retrag „{MESSAGES[1][:14]}…”", "Retrag", MESSAGES[1][:14], None),
        ("Am pus „9F UMAN 25”", "Am pus „9F UMAN 25”", "", None),
    ],
)
def test_what_the_app_adds_is_set_apart(text, own, quote, mark):
    found = last(chat(("Ana", text)))
    assert (found[0], found[2]) == (own, mark)
    assert quote in found[1]


def test_a_groups_new_name_is_no_move():
    renamed = "\n03.07.2026, 18:06 - Ana a schimbat numele grupului în „Tur 2: 9F UMAN”"
    assert moves(chat() + renamed) == MESSAGES[:2]
    assert last(chat() + renamed)[2] == "system"


def test_moves_with_a_time_and_no_sender_are_moves():
    assert moves(chat(header="03.07.2026, 18:05 - ")) == MESSAGES[:2]


def test_own_words_under_a_pasted_message_keep_their_line_and_sender():
    text = chat(("Ana", f"[03.07, 18:05] Bogdan: {MESSAGES[1]}\n{MESSAGES[2].replace('25', '9')}"))
    report = check(text)
    assert [(one.kind, one.line, one.player) for one in report.findings] == [("score", 5, "A")]


def test_copies_made_on_two_devices_are_one_conversation():
    assert moves(f"{chat()}\n[07:12, 04.07.2026] Ana: {MESSAGES[2]}") == MESSAGES[:3]


def test_copies_that_overlap_bring_no_move_back():
    lines = [f"Ana: Șir: {STRING}", f"Ana: {MESSAGES[0]}", f"B: {WITHDRAWN}", f"B: {MESSAGES[1]}"]
    stamped = [f"[03.07, 18:0{minute}] {line}" for minute, line in enumerate(lines)]
    assert moves("\n".join([*stamped, stamped[2]])) == MESSAGES[:2]


def test_a_clock_that_goes_back_loses_nothing():
    assert moves(f"{chat()}\n03.07.2026, 17:10 - Ana: {MESSAGES[2]}") == MESSAGES[:3]


def test_a_game_pasted_to_the_arbiter_is_read():
    pasted = chat(header="[03.07, 18:05] {}: ")
    text = f"09.07.2026, 10:00 - Arbitru: Trimite partida\n09.07.2026, 10:05 - Ana: {pasted}"
    assert moves(text) == MESSAGES[:2]


def test_a_last_move_that_is_only_quoted_is_asked_about():
    report = check(chat(("Ana", f"> {MESSAGES[2]}")))
    assert ([one.kind for one in report.findings], len(report.record.game.turns)) == (["unsure"], 2)


def test_a_game_file_sent_as_a_message_keeps_its_labelled_lines():
    text = f"Șir: {STRING}\nA: Ana\nB: Dan\n{MESSAGES[0]}\nAbandon: B"
    record = check(f"03.07.2026, 18:05 - Ana: {text}").record
    assert (record.name("B"), record.game.resigner) == ("Dan", "B")


@pytest.mark.parametrize("talk", ["ok", "scrie la a@example.org", "a@example.org"])
def test_named_lines_with_an_address_and_a_date_are_no_letter(talk):
    more = ("Ana", talk), ("Bogdan", "revin pe 5.07.2026 la 18:00"), ("Ana", MESSAGES[2])
    last = ("Bogdan", "mama e m@example.org"), ("Bogdan", MESSAGES[3])
    assert moves(chat(*more, *last, header="{}: ")) == MESSAGES[:4]
