"""Whatever names and reasons are written, a game file and a sheet give them back."""

import random

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.notation.formats.sheet_code import read_code, sheet_code, supplements
from sirag.notation.headings import LONGEST_NAME, LONGEST_REASON, MOST_RULINGS
from sirag.notation.links import Link, write_link
from sirag.referee import check
from sirag.rules import BadString, Player, TileString
from sirag.rules.ruling import Ruling, RulingKind, scored_by
from sirag.sheet import draw_sheet
from sirag.text import tidy
from tests.samples import MESSAGES, STRING, played, string_starting

PIECES = [
    *MESSAGES[:3],
    *(
        "H4 VENIT",
        "6B Dan",
        "pas",
        "A",
        "B: Dan",
        "Abandon: A",
        "Decizie: victorie B.",
        "(raportat)",
    ),
    *("Pe 6.07.2026 Ana a scris:", "From: Ana <a@example.org>", "> ", "Content-Type: text/html"),
    *("03.07.2026, 18:05 - Ana:", "Ana, [03.07.2026 18:05]", "<Media omitted>", "A apreciat „H4”"),
    *(
        "#player1 ",
        "%PDF",
        "sirag:00",
        "<smses",
        ' data="QQ"',
        "{",
        "<p>",
        "**a**",
        "~b~",
        "|",
        "\\",
    ),
    *(
        ".",
        ",",
        ";",
        "\t",
        "\n",
        "\u2028",
        "\0",
        "\u200b",
        "\u0301",
        "\u0327",
        "s",
        "ş",
        "🐶",
        "李",
        "?",
    ),
    f"Șir: {string_starting('ZX').grouped()}",
    write_link(Link(Record(played(count=1))), "https://example.org/"),
]


def any_text(rng, longest):
    pieces = rng.choices(PIECES, k=rng.choice([1, 1, 2, 5, 40]))
    pieces += [chr(rng.randrange(0x20, 0x3000)) for _ in range(rng.choice([0, 0, 3]))]
    return tidy(tidy(rng.choice(["", " "]).join(pieces))[:longest])


def any_record(seed):
    rng = random.Random(seed)
    facts = [
        (RulingKind.KEEP, None, None),
        (RulingKind.ADJUST, Player.A, -10),
        (RulingKind.EXTEND, None, 7),
        (RulingKind.ADMIT, None, None, "AB"),
    ]
    rulings = tuple(
        Ruling(kind, any_text(rng, LONGEST_REASON), *rest)
        for kind, *rest in rng.choices(facts, k=rng.randrange(4))
    )
    names = {one: name for one in Player if (name := any_text(rng, LONGEST_NAME))}
    return Record(scored_by(rulings, played(count=rng.choice([0, 0, 1, 4]))), names, rulings)


def test_any_names_and_reasons_survive_the_game_file_and_the_codes():
    for record in map(any_record, range(100)):
        text = write_game_file(record)
        codes = read_code(sheet_code(record), reversed(supplements(record)))
        for given in (text, read_source(text.replace("\n", "\r\n").encode("utf-16")), codes):
            report = check(given)
            assert (report.record, report.findings) == (record, []), text


@pytest.mark.parametrize("form", ["pdf", "png"])
@pytest.mark.parametrize("seed", range(3))
def test_any_names_and_reasons_survive_the_sheet(seed, form):
    record = any_record(seed)
    assert check(read_source(draw_sheet(record, form))).record == record


def test_without_its_supplements_a_code_gives_the_game_and_says_what_is_lacking():
    record = next(one for one in map(any_record, range(99)) if len(supplements(one)) > 1)
    source = read_code(sheet_code(record), supplements(record)[1:])
    assert check(source).record.game == record.game
    assert "celelalte coduri" in source.remarks[0]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Decizie: ajustare A 1. m\n" * (MOST_RULINGS + 1), "200 de decizii"),
        ("Decizie: ajustare A 1. m\n" * 20_000, "200 de decizii"),
        ("A: " + "n" * (LONGEST_NAME + 1), "200 de caractere"),
        ("A: " + "n" * 60_000, "200 de caractere"),
        ("Decizie: rămâne. " + "m" * (LONGEST_REASON + 1), "1000 de caractere"),
        (f"Decizie: rămâne. {'m' * 1000}\n" * 13, "în total"),
        ("Cuvânt admis: " + "AB " * 101, "cuvinte admise"),
        ("Confirmat: A\n" * 5000, "cu etichetă"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("string", [STRING, TileString(STRING).grouped()], ids=["typed", "ours"])
def test_the_reader_refuses_what_is_past_a_limit(string, lines, said):
    with pytest.raises(Unusable, match=said):
        read_source(f"Șir: {string}\n{lines}")


def test_a_file_is_not_started_with_a_name_that_could_not_be_read_back(sirag, tmp_path):
    assert sirag("new", tmp_path / "joc.txt", "n" * 201, "Dan")[0] == 2
    assert not (tmp_path / "joc.txt").exists()


def test_a_file_goes_on_by_hand_under_odd_names_and_reasons():
    record = Record(played(count=1), {Player.A: "6B Dan", Player.B: "H4 VENIT"})
    typed = "Decizie: rămâne. Pe 6.07.2026 la 18:05 Ana <a@example.org> a scris:\ng5 tiv"
    found = check(write_game_file(record) + typed).record
    assert (found.names, found.game) == (record.names, played(count=2))


@pytest.mark.parametrize(
    "pasted",
    [
        "Șir: {}",
        "şirul nostru:\n{}",
        "Sirul {}",
        "[03.07, 18:05] Ana: Șirul: *{}*",
        f"Șir: {{}}\nA: Ana\nB: Bogdan\n{MESSAGES[0]}\n",
    ],
)
def test_a_string_may_be_pasted_with_its_label(pasted):
    assert TileString.parse(pasted.format(TileString(STRING).grouped())).tiles == STRING


def test_a_label_is_not_blamed_for_a_missing_tile_and_two_strings_are_not_one():
    with pytest.raises(BadString) as caught:
        TileString.parse(f"Șir: {STRING[1:]}")
    assert (caught.value.missing, caught.value.extra) == ("I", "")
    with pytest.raises(BadString):
        TileString.parse(f"Șir: {STRING}\nȘir: {string_starting('ZX')}")
