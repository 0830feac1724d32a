"""Whatever a file holds is read, wherever it is, or else the report says what was not."""

import io
import json
from functools import cache
from urllib.parse import quote

import pytest
from PIL import Image, ImageDraw

from sirag.door.decoding import decode
from sirag.door.items import Picture, Problem
from sirag.door.opening import contents
from sirag.door.pictures.pixels import open_picture
from sirag.door.sources import MOST_PICTURES, read_source
from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.notation.formats.packing import pack_source, unpack_source
from sirag.notation.links import Link, write_link
from sirag.pencil import read_file
from sirag.referee import check
from sirag.sheet import draw_sheet
from tests.door.reading import OPENING, WITHDRAWN, moves
from tests.door.test_mail import FIRST, sent
from tests.door.writers import Said, pdf, zipped
from tests.door.writers.chats import whatsapp_android
from tests.door.writers.documents import word_file, word_paragraph
from tests.door.writers.mail import attached, multipart, part, plain
from tests.samples import MESSAGES, STRING, played

GAMES = [played(count=4), played("two-jokers-first", 3)]
LINK = write_link(Link(Record(played(count=2))), "https://club.example/sirag/")
BASE, CODE = LINK.split("#")
ESCAPED = quote(quote(LINK, safe=""), safe="")
PAGE = f'<p>Pe <a href="{BASE}">site</a>, partida e <a href="{LINK}"><b>aici</b></a>.'


@cache
def sheet(number, form="png"):
    return draw_sheet(Record(GAMES[number]), form)


def as_png(picture):
    saved = io.BytesIO()
    picture.save(saved, "PNG")
    return saved.getvalue()


def tiff(*pictures):
    """As a scanner saves a pile of pages."""
    first, *others = (Image.open(io.BytesIO(one)).convert("L") for one in pictures)
    saved = io.BytesIO()
    first.save(saved, "TIFF", save_all=True, append_images=others)
    return saved.getvalue()


def with_files(*files):
    parts = (attached(f"{at}.bin", one) for at, one in enumerate(files))
    return sent(1, "Ana", multipart("mixed", plain("Bună ziua!"), *parts))


def game_file(number):
    return write_game_file(Record(GAMES[number]))


BLANK = as_png(Image.new("L", (60, 80), "white"))
TWO_GAMES = {
    "a scan": lambda: pdf.scan(sheet(0), sheet(1)),
    "a scan as a TIFF": lambda: tiff(sheet(0), BLANK, sheet(1)),
    "shared resources": lambda: pdf.with_shared_resources(pdf.scan(sheet(0), sheet(1))),
    "merged sheets": lambda: pdf.merged(sheet(0, "pdf"), sheet(1, "pdf")),
    "a zip of photos": lambda: zipped({"p10.png": sheet(1), "p9.png": sheet(0)}),
    "a zip of game files": lambda: zipped({"a.txt": game_file(0), "b.txt": game_file(1)}),
    "a text beside a photo": lambda: zipped({"a.txt": game_file(0), "b.png": sheet(1)}),
    "photos in Word": lambda: word_file(
        "<w:p/>", **{"word/media/image1.png": sheet(0), "word/media/image2.png": sheet(1)}
    ),
    "attachments": lambda: with_files(sheet(0, "pdf"), zipped({"fisa.png": sheet(1)})),
}


@pytest.mark.parametrize("name", TWO_GAMES)
def test_a_second_game_is_not_dropped(name):
    source = read_source(TWO_GAMES[name]())
    for given in (source, unpack_source(pack_source(source))):
        assert [check(given, game=number).record.game for number in (1, 2)] == GAMES
    assert (check(source).games, check(source).record.game) == (2, GAMES[1])


def test_where_one_picture_is_wanted_a_scan_of_several_pages_is_refused():
    assert open_picture(tiff(BLANK), 40).size == (30, 40)
    with pytest.raises(Unusable, match="mai multe pagini"):
        open_picture(tiff(BLANK, BLANK), 40)


@pytest.mark.parametrize(("pages", "said"), [(2, "goală"), (301, "300")])
def test_a_tiff_of_blank_pages_is_refused(pages, said):
    with pytest.raises(Unusable, match=said):
        read_source(tiff(*[BLANK] * pages))


def test_a_jbig2_scan_is_read():
    assert moves(pdf.jbig2_scan(sheet(0))) == MESSAGES[:4]


def test_a_chat_printed_to_a_pdf_is_read_as_text():
    lines = [f"Șir: {played().string.grouped()}", *MESSAGES[:2]]
    pages = "\n#pagebreak()\n".join(f'#text(size: 6pt, "{line}")' for line in lines)
    assert moves(pdf.typeset(pages)) == MESSAGES[:2]


@pytest.mark.parametrize(("pages", "said"), [(300, "goale"), (301, "300")])
def test_blank_pages_are_refused(pages, said):
    with pytest.raises(Unusable, match=said):
        read_source(pdf.blank(pages))


def messenger(**message):
    return json.dumps({"messages": [{"sender_name": "Ana", "timestamp_ms": 1, **message}]})


RELATIONS = f'<Relationships><Relationship Id="r1" Target="{BASE}"/></Relationships>'
HERE = "<w:r><w:t>aici</w:t></w:r>"
FIELD = f'HYPERLINK "{BASE}" \\l "{CODE}"'
HIDDEN_LINKS = {
    "a page": lambda: PAGE,
    "shown cut short": lambda: f'<p><a href="{LINK}">{LINK[:70]}…</a>',
    "only the rich form": lambda: sent(
        1, "Ana", multipart("alternative", plain("Partida e aici."), part("text/html", PAGE))
    ),
    "Safelinks twice": lambda: (
        f"https://safe.example/?url={quote(quote(LINK, ''), '')}&data=5%7C02%7C1a&x=0"
    ),
    "a share": lambda: messenger(content="Ana sent an attachment.", share={"link": LINK}),
    "Telegram": lambda: json.dumps(
        {"messages": [{"from": "Ana", "text": [{"text": "aici", "href": LINK}]}]}
    ),
    "Word": lambda: word_file(
        f'<w:p><w:hyperlink w:id="r1" w:anchor="{CODE}">{HERE}</w:hyperlink></w:p>',
        **{"word/_rels/document.xml.rels": RELATIONS},
    ),
    "Word's field": lambda: word_file(
        f"<w:p><w:r><w:instrText>{FIELD}</w:instrText></w:r>{HERE}</w:p>"
    ),
    "Rich Text": lambda: (
        r"{\rtf1{\field{\*\fldinst{" + FIELD.replace("\\", "\\\\") + r"}}{\fldrslt aici}}}"
    ),
    "a PDF": lambda: pdf.typeset(f'#link("{LINK}")[aici]'),
}


@pytest.mark.parametrize("name", HIDDEN_LINKS)
def test_a_link_behind_other_words_is_read(name):
    assert moves(HIDDEN_LINKS[name]()) == MESSAGES[:2]


def test_a_move_after_a_hash_is_quoted_and_not_played():
    report = check(f"{FIRST}\n# o notă\n# {WITHDRAWN}")
    assert list(map(str, report.record.game.turns)) == MESSAGES[:1]
    assert any(WITHDRAWN in note.in_full for note in report.notes)


def test_moves_that_are_all_headings_are_played():
    assert moves(f"Șir: {STRING}\n## {MESSAGES[0]}\n## {MESSAGES[1]}") == MESSAGES[:2]


def test_each_item_names_its_place():
    mail = with_files(zipped({"fise/scan.pdf": pdf.scan(sheet(0)), "vechi.rar": b"Rar!\x1a\7\0"}))
    places = {type(item): str(item.place) for item in contents(mail)}
    assert places[Picture] == "0.bin › fise/scan.pdf › pagina 1"
    assert places[Problem] == "0.bin › vechi.rar"


def test_beside_a_game_an_unread_document_is_named_and_a_recording_is_not():
    old_word = b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le")
    source = read_source(with_files(game_file(0).encode(), b"OggS\0\2", old_word))
    (remark,) = source.remarks
    assert "2.bin" in remark


def test_a_word_file_gives_its_text_and_tells_of_a_photo_that_is_not_read():
    photo = {"word/media/image1.jpeg": b"\xff\xd8\xff" + bytes(99)}
    source = read_source(word_file(word_paragraph(FIRST), **photo))
    assert len(check(source).record.game.turns) == 1
    assert "image1.jpeg" in source.remarks[0]


def test_moves_in_a_file_that_was_sent_in_the_chat_are_told_of():
    chat = whatsapp_android([*OPENING, Said("Ana", MESSAGES[2])])
    source = read_source(zipped({"_chat.txt": chat, "restul.txt": MESSAGES[3]}))
    assert len(check(source).record.game.turns) == 3
    assert "restul.txt" in source.remarks[0]


def test_pictures_past_the_limit_are_counted():
    page = as_png(Image.new("L", (600, 800), "white"))
    files = {f"{at}.png": page for at in range(MOST_PICTURES + 1)} | {"joc.txt": game_file(0)}
    (remark,) = read_source(zipped(files), lambda pictures: []).remarks
    assert str(MOST_PICTURES + 1) in remark


def test_a_holiday_photo_is_not_sent_back_for_a_sharper_one():
    with pytest.raises(Unusable, match="nu pare să arate o fișă"):
        read_file(as_png(Image.new("RGB", (300, 200), "deepskyblue")))


@pytest.mark.long
def test_a_form_with_no_moves_is_refused_as_one():
    form = Image.new("L", (420, 600), "white")
    for top in range(50, 550, 25):
        ImageDraw.Draw(form).rectangle((30, top, 390, top + 25), outline="black")
    with pytest.raises(Unusable, match="nici depuneri scrise"):
        read_file(as_png(form))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_chats_invisible_marks_are_not_taken_for_another_encoding(encoding):
    text = "\u200e[03.07.2026, 18:05:00] Ana: \u200eimage omitted"
    assert decode(text.encode(encoding)) == text
