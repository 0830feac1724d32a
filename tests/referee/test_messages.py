"""Moves and conversations as people really send them."""

import io
import json
import zipfile

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.referee import check
from tests.samples import DATA, MESSAGES, STRING, assert_holds, loc

CASES = [
    {**case, "folder": folder}
    for folder in ("messages", "inputs")
    for case in map(json.loads, (DATA / folder / "expected.jsonl").read_text("utf-8").splitlines())
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_samples(sirag, case):
    options = ["--string", case["string"]] if "string" in case else []
    options += ["--words", loc()] if "strict" in case else []
    status, out, _ = sirag("check", DATA / case["folder"] / case["file"], "--json", *options)
    report = json.loads(out)
    assert [turn["message"] for turn in report["turns"]] == case["messages"]
    asks = "may_ask" in case and report["findings"]
    findings = [{"kind": "unsure"}] if asks else case["findings"]
    for found, expected in zip(report["findings"], findings, strict=True):
        assert_holds(found, expected)
    assert status == bool(findings)
    assert_holds(report, {key: case[key] for key in ("totals", "names") if key in case})
    assert report["notes"] or "noted" not in case


def two_moves(layout):
    said = [("Ana", f"Șir: {STRING}"), ("Ana", MESSAGES[0]), ("Bogdan", MESSAGES[1])]
    return "\n".join(layout.format(name=name, text=text) for name, text in said)


@pytest.mark.parametrize(
    "text",
    [
        two_moves("2026-07-03, 6:05\u00a0p.m. – {name}: {text}"),
        two_moves("[3/7/26 6:05:09\u202fPM] ~\u202f{name}: {text}"),
        two_moves("{name}, [03.07.2026 18:05]\n{text}\n"),
        two_moves("{name}: {text}"),
        two_moves("[18:05] {name}: {text}"),
        two_moves("{name} (18:05): {text}"),
        two_moves("2026-07-03 18:05 {name}: {text}"),
        two_moves("[03.07, 18:05] {name}: {text}"),
        two_moves("[7/3, 6:05 PM] {name}: {text}"),
        two_moves("[3 iul. 2026, 18:05] {name}: {text}"),
        *(
            f"{MESSAGES[1]}\nBogdan\n\n{wrote}\n\n> Șir: {STRING}\n> {MESSAGES[0]}"
            for wrote in (
                "În vin., 3 iul. 2026 la 18:05, Ana <a@example.org> a\nscris:",
                "Ana <a@example.org> ezt írta (időpont: 2026. júl. 3., P, 18:05):",
            )
        ),
        f"{MESSAGES[1]}\nBogdan\n\nOn Fri, Jul 3, 2026 at 6:05 PM Ana <\na@example.org> wrote:\n\n"
        f"> Șir: {STRING}\n> {MESSAGES[0]}",
        f"From: Bogdan <b@example.org>\nSubject: Re: Tur 1\n\n{MESSAGES[1]}\n\n"
        f"De la: Ana\nTrimis: vineri, 3 iulie 2026 18:05\n\nȘir: {STRING}\n{MESSAGES[0]}",
        f"From: Bogdan <b@example.org>\nContent-Type: text/html; charset=utf-8\n\n<p>{MESSAGES[1]}"
        f"<div>Pe 3 iul. 2026, la 18:05, Ana &lt;a@example.org&gt; a scris:</div>"
        f"<blockquote>Șir: {STRING}<br>{MESSAGES[0]}</blockquote>",
    ],
)
def test_other_layouts(text):
    report = check(read_source(text.encode())).as_json()
    assert [turn["message"] for turn in report["turns"]] == MESSAGES[:2]
    assert (report["names"], report["findings"]) == ({"A": "Ana", "B": "Bogdan"}, [])


@pytest.mark.parametrize(
    "said",
    [
        "ne vedem la bloc C4\nTur 1. H4 VENIT 40",
        "m-am gandit mult si am ales h4 venit pana la urma",
        "Tur 1\nH4\nVENIT\n40 puncte\nCU+ETMAN",
        "Poziția: H4\nCuvânt: VENIT\nPunctaj: 40",
    ],
)
def test_a_move_is_not_dropped(said):
    report = check(f"Șir: {STRING}\n{said}\n{MESSAGES[1]}")
    assert (list(map(str, report.record.game.turns)), report.findings) == (MESSAGES[:2], [])


def zipped(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (lambda: b"", "gol"),
        (lambda: bytes(range(256)) * 9, "text"),
        (lambda: b"\x89PNG\r\n\x1a\n", "Imaginea"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: b"#character-encoding UTF-8\n#player1 Ana Ana", "GCG"),
        (lambda: zipped("a.mp3", "x"), "nicio conversație"),
        (lambda: zipped("a.txt", "x" * 999)[:-9], "Arhiva"),
        (lambda: zipped("a.txt", "x" * 10_000_001), "10 MB"),
        (lambda: "\n".join(MESSAGES).encode(), "Șir"),
        (lambda: f"03.07.2026, 18:05 - Ana: {STRING}".encode(), "nicio depunere"),
    ],
)
def test_what_cannot_be_refereed_gets_one_sentence(content, said):
    with pytest.raises(Unusable, match=said):
        check(read_source(content())).require_moves()
