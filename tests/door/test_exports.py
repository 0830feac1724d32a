"""Exports that hold several chats, or what only their apps write."""

import json

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.referee import check
from tests.door.reading import OPENING, WITHDRAWN, last, moves, said
from tests.door.writers import WRITERS, telegram, zipped
from tests.door.writers.documents import word_file, word_paragraph, word_table
from tests.samples import MESSAGES, STRING, played


def changed(writer, change):
    export = json.loads(WRITERS[writer](OPENING))
    change(export["messages"])
    return json.dumps(export)


def test_a_forwarded_copy_of_a_withdrawn_move_is_a_quote():
    export = json.loads(WRITERS["telegram-json"]([*OPENING[:2], ("Bogdan", WITHDRAWN), OPENING[2]]))
    export["messages"].append(export["messages"][2] | {"from": "Ana", "forwarded_from": "Bogdan"})
    assert moves(json.dumps(export)) == MESSAGES[:2]


def test_a_game_forwarded_to_the_arbiter_keeps_its_players():
    def forward(entries):
        for entry in entries:
            entry |= {"forwarded_from": entry["from"], "from": "Mama", "from_id": "user9"}

    assert said(changed("telegram-json", forward)) == [one[:2] for one in OPENING]


def test_namesakes_on_telegram_are_two_people():
    export = changed("telegram-json", lambda entries: entries[2].update({"from": "Ana"}))
    assert [sender for sender, _text in said(export)] == ["Ana", "Ana", "Ana (2)"]


def test_the_first_page_alone_says_that_more_follows():
    page = telegram.page(telegram.entries_of(OPENING), "messages2.html")
    assert "alt fișier" in read_source(page).remarks[0]
    assert read_source(zipped({"messages.html": page})).remarks


def test_an_unsent_message_has_no_text():
    export = changed("messenger-json", lambda entries: entries[0].update(is_unsent=True))
    assert last(export) == ("", "", "deleted")


def test_an_export_sorted_the_other_way_is_still_oldest_first():
    assert moves(changed("messenger-json", list.reverse)) == MESSAGES[:2]


def test_half_an_emoji_can_be_printed():
    export = changed("telegram-json", lambda entries: entries[2].update(text="a\ud83d"))
    assert last(export)[0] == "a?"


def backup(*rows):
    entries = (
        f'<sms address="{number}" date="{1785000000 + at}000" type="{way}" body="{text}"/>'
        for at, (number, way, text) in enumerate(rows)
    )
    return f"<smses>{''.join(entries)}</smses>"


GAME = [("0700000001", 2, MESSAGES[0]), ("+40700000001", 1, MESSAGES[1])]


def test_the_string_may_come_from_the_arbiter_and_a_draft_is_no_move():
    assert moves(backup(("0711", 1, STRING), *GAME, ("0700000001", 3, MESSAGES[2]))) == MESSAGES[:2]


def test_moves_from_another_number_are_not_dropped_in_silence():
    source = read_source(backup(("0711", 1, STRING), *GAME, ("0722", 1, MESSAGES[2])))
    assert len(check(source).record.game.turns) == 2
    assert "0722" in source.remarks[0]


def test_pictures_do_not_count_towards_a_backups_size():
    picture = (
        f'<mms address="1"><parts><part ct="image/jpeg" data="{"A" * 11_000_000}"/></parts></mms>'
    )
    text = backup(("0700000001", 1, STRING), *GAME).replace("</smses>", f"{picture}</smses>")
    assert moves(text.encode()) == MESSAGES[:2]


@pytest.mark.parametrize(
    "table",
    [
        "Data;Ora;Expeditor;Mesaj\n04.07.2026;10:00;Bogdan;{b}\n03.07.2026;10:00;Ana;{a}",
        'date,from,to,text\n1785000000,Ana,Bogdan,"{a}"\n1785000009,Bogdan,Ana,{b}',
        "Type\tDate\tName\tNumber\tContent\nSent\t\tBogdan\t07\t{a}\nReceived\t\tBogdan\t07\t{b}",
    ],
)
def test_a_table_of_messages(table):
    text = table.format(a=f"{STRING} {MESSAGES[0]}", b=MESSAGES[1])
    assert moves(text) == MESSAGES[:2]
    assert said(text)[1] == ("Bogdan", MESSAGES[1])


def test_the_string_may_stand_above_a_table_of_messages():
    assert moves(f"Șir: {STRING}\nNume;Mesaj\nAna;{MESSAGES[0]}") == MESSAGES[:1]


GAME_WITH_PASSES = played("passes", 11)


def cells(turn, kinds):
    facts = {"n": f"{turn.number}.", "p": turn.position or "–", "w": turn.word or "PAS"}
    facts |= {"s": turn.score, "l": turn.letters, "m": turn}
    return [facts[kind] for kind in kinds]


@pytest.mark.parametrize(
    ("left", "right"),
    [("npwsl", ""), ("npws", "pws"), ("npws", "npws"), ("pwsl", "npwsl"), ("m", "m")],
)
def test_a_table_in_word_with_one_side_or_two(left, right):
    turns = GAME_WITH_PASSES.turns
    rows = [cells(turn, left) for turn in turns]
    if right:
        halves = [cells(turn, right) for turn in turns[1::2]] + [[""] * len(right)]
        rows = [a + b for a, b in zip(rows[::2], halves, strict=True)]
    body = word_paragraph(f"Șir: {GAME_WITH_PASSES.string}") + word_table(
        [["Ana", "Bogdan"], *rows]
    )
    assert moves(word_file(body)) == list(map(str, turns))


def test_a_table_in_markdown():
    rows = "\n".join(
        f"| 1 | {one.position} | **{one.word}** | {one.score} |" for one in played(count=2).turns
    )
    assert (
        moves(f"# Partida\nȘir: `{STRING}`\n\n|Tur|Poz.|Cuvânt|P|\n|--|--|--|--|\n{rows}")
        == MESSAGES[:2]
    )


@pytest.mark.parametrize(
    "gone",
    [
        f"<w:del><w:r><w:delText>{MESSAGES[1]}</w:delText></w:r></w:del>",
        f"<w:r><w:rPr><w:strike/></w:rPr><w:t>{MESSAGES[1]}</w:t></w:r>",
    ],
)
def test_what_is_struck_out_in_word_is_no_move(gone):
    body = word_paragraph(f"Șir: {STRING}\n{MESSAGES[0]}") + f"<w:p>{gone}</w:p>"
    assert moves(word_file(body)) == MESSAGES[:1]


def test_a_chat_of_links_is_a_game_among_other_chats():
    link = write_link(Link(Record(played(count=2))), "https://example.org/")
    assert moves(backup(("0700", 1, link), ("0711", 1, "Vii la 5?"))) == MESSAGES[:2]


def test_json_is_never_skimmed_as_lines():
    export = WRITERS["messenger-json"](OPENING).decode()
    assert moves(f"```json\n{export}\n```\n") == MESSAGES[:2]
    with pytest.raises(Unusable, match="incomplet"):
        read_source(export[30:])


def test_the_first_message_may_lack_its_sender():
    export = changed("telegram-json", lambda entries: entries[0].pop("from"))
    assert moves(export) == MESSAGES[:2]
