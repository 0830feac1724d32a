"""A file of another kind is refused by name, and one made to exhaust us is refused too."""

import struct

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from tests.door.writers import zipped
from tests.door.writers.documents import word_file
from tests.samples import DATA, STRING

OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(500)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ((DATA / "rosters/official.xlsx").read_bytes(), "foaie de calcul"),
        ((DATA / "rosters/english.xls").read_bytes(), "foaie de calcul"),
        ((DATA / "rosters/libreoffice.ods").read_bytes(), "foaie de calcul"),
        (b'<?xml version="1.0"?><Workbook/>', "XLSX"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), r"Word vechi \(\.doc\)"),
        (OLD_OFFICE + "__substg1.0_".encode("utf-16-le"), "Outlook"),
        (zipped({"ppt/presentation.xml": "<p/>"}), "prezentare"),
        (b"OggS\0\2" + bytes(50), "audio"),
        (b"\0\0\0\x20ftypM4A " + bytes(50), "audio"),
        (b"\0\0\0\x18ftypmp42" + bytes(50), "film"),
        (b"Rar!\x1a\7\0", "alt fel decât zip"),
        (b"\xbf\1\x08\0\x12M" + bytes(77) + b"2.24.13.7", "criptată"),
        (b"SQLite format 3\0", "baza de date"),
        (b"BEGIN:VCARD\nFN:Ana", "carte de vizită"),
        (f'{{"string": "{STRING}", "turns": []}}'.encode(), "JSON"),
        (b'[{"a": 1}]', "JSON"),
        (b'<svg xmlns="x"><text>H4 VENIT</text></svg>', "XML"),
        (b'{"messages": [{"from": "Ana", "text": "H4', "incomplet"),
        (b'<smses count="2"><sms body="H4', "incomplet"),
        (word_file("<w:p/>"), "nu are text"),
        (zipped({"chat.txt": "x"}).replace(b"\x14\0\0\0\x08", b"\x14\0\1\0\x08"), "parolă"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_is_named(data, said):
    with pytest.raises(Unusable, match=said):
        read_source(data)


def nested(wrap, data, times):
    for _ in range(times):
        data = wrap(data)
    return data


def lying_zip():
    data = zipped({"chat.txt": "x" * 5_000_000})
    return data.replace(struct.pack("<I", 5_000_000), struct.pack("<I", 50))


LAUGHS = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))
HEAD = b"From: a@example.org\nMIME-Version: 1.0\n"
BOMBS = {
    "entities": (lambda: f'<!DOCTYPE s [<!ENTITY e0 "a">{LAUGHS}]><smses>&e9;</smses>', "stricat"),
    "a file of ours as an entity": (
        lambda: f'<!DOCTYPE s [<!ENTITY e SYSTEM "{__file__}">]><smses>&e;</smses>',
        "stricat",
    ),
    "many files": (lambda: zipped({f"{at}.txt": "x" for at in range(2001)}), "2000"),
    "a large text": (lambda: zipped({"a.txt": "x" * 21_000_000}), "10 MB"),
    "a size that lies": (lying_zip, "Arhiva"),
    "zips in zips": (lambda: nested(lambda one: zipped({"a.zip": one}), b"x", 9), "prea multe"),
    "deep JSON": (lambda: '{"a":' * 50_000, "prea multe"),
    "lines in a letter": (lambda: HEAD + b"\n" * 800_000 + b"x", "linii"),
    "lines": (lambda: "x\n" * 1_100_000, "linii"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused(name):
    make, said = BOMBS[name]
    with pytest.raises(Unusable, match=said):
        read_source(make())


def test_a_document_nested_deeper_than_python_recurses_is_read():
    body = "<w:sdt>" * 5000 + "<w:p><w:r><w:t>H4 VENIT</w:t></w:r></w:p>" + "</w:sdt>" * 5000
    assert read_source(word_file(body)).messages[0].text == "H4 VENIT"
