"""A document's pictures are read, and its headers, notes and comments are quoted."""

from base64 import encodebytes

import pytest

from sirag.door.items import Picture
from sirag.door.opening import contents
from sirag.door.rosters import roster_in
from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.reading import moves
from tests.door.test_mail import FIRST, sent
from tests.door.test_nothing_dropped import sheet
from tests.door.writers import zipped
from tests.door.writers.documents import word_file, word_paragraph
from tests.door.writers.mail import multipart, part, plain
from tests.samples import MESSAGES, STRING

SAID = "retrag mutarea"
DRAWING = bytes(60_000)
OPEN_TYPE = {"mimetype": "application/vnd.oasis.opendocument.text"}


def rich(more):
    return rf"{{\rtf1 Sir: {STRING}\par {MESSAGES[0]}\par {more}}}"


def rich_picture(form, data):
    digits = data.hex("\n", 64)
    return rf"{{\pict{{\*\picprop{{\sp a}}}}\{form}\picw9\bliptag-5{{\*\blipuid 0f}}{digits}}}"


def page(picture):
    return f'<p>Fișa:<img src="data:image/png;base64,{encodebytes(picture).decode()}">'


def word_with(name, text=SAID, body=FIRST):
    return word_file(word_paragraph(body), **{f"word/{name}.xml": f"<a><p><t>{text}</t></p></a>"})


def open_document(inside="", **parts):
    content = f"<text><p>Șir: {STRING}</p><p>{MESSAGES[0]}{inside}</p></text>"
    return zipped(OPEN_TYPE | {"content.xml": content} | parts)


ILLUSTRATED = {
    "Rich Text": lambda picture: rf"{{\rtf1{rich_picture('pngblip', picture)}}}",
    "Word's Rich Text": lambda picture: (
        rf"{{\rtf1 Fisa:{{\*\shppict{rich_picture('pngblip', picture)}}}"
        rf"{{\nonshppict{rich_picture('wmetafile8', DRAWING)}}}}}"
    ),
    "a page": page,
    "a letter": lambda picture: sent(
        1, "Ana", multipart("alternative", plain("Fișa:"), part("text/html", page(picture)))
    ),
}
MARGINS = {
    "Word's comment": word_with("comments"),
    "Word's header": word_with("header2"),
    "Word's footnote": word_with("footnotes"),
    "LibreOffice's comment": open_document(f"<annotation><p>{SAID}</p></annotation>"),
    "LibreOffice's footer": open_document(
        **{"styles.xml": f"<a><footer><p>{SAID}</p></footer></a>"}
    ),
    "a rich comment": rich(rf"{{\*\annotation{{\*\atnref 12}}{SAID}}}"),
    "a rich header": rich(rf"{{\headerr {SAID}\par}}"),
    "a rich text box": rich(rf"{{\shp{{\*\shpinst{{\sp{{\sn a}}}}{{\shptxt {SAID}}}}}}}"),
}


@pytest.mark.parametrize("name", ILLUSTRATED)
def test_a_picture_that_is_spelled_out_in_the_text_is_read(name):
    given = ILLUSTRATED[name](sheet(0))
    assert [one.data for one in contents(given) if isinstance(one, Picture)] == [sheet(0)]
    assert moves(given) == MESSAGES[:4]
    assert not read_source(given).remarks


@pytest.mark.parametrize(
    "given",
    [
        rich(rich_picture("wmetafile8", DRAWING)),
        word_file(word_paragraph(FIRST), **{"word/media/image1.emf": DRAWING}),
    ],
    ids=["WordPad", "Word"],
)
def test_a_photo_that_is_kept_as_a_drawing_is_told_of(given):
    (remark,) = read_source(given).remarks
    assert "desen" in remark


@pytest.mark.parametrize("name", MARGINS)
def test_what_stands_beside_the_text_is_quoted(name):
    (remark,) = read_source(MARGINS[name]).remarks
    assert f"„{SAID}”" in remark
    assert list(map(str, check(read_source(MARGINS[name])).record.game.turns)) == MESSAGES[:1]


def test_a_pages_number_is_not_quoted():
    assert not read_source(word_with("footer1", "- 1 -")).remarks


def test_a_move_in_words_text_box_is_read_once():
    box = f"<w:txbxContent>{word_paragraph(MESSAGES[1])}</w:txbxContent>"
    forms = f"<w:p><w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p>"
    (message,) = read_source(word_file(word_paragraph(FIRST) + forms)).messages
    assert message.text.count(MESSAGES[1]) == 1


def test_a_comment_on_a_roster_is_quoted():
    roster = roster_in(word_with("comments", "Ion nu mai vine", "Pop Ana, 2014\nRus Ion, 2013"))
    assert any("Ion nu mai vine" in remark for remark in roster.remarks)
