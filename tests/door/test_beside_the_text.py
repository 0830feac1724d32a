"""A document's pictures are read, and its headers, notes and comments are quoted."""

import io
from base64 import encodebytes

import pypdfium2
import pytest
import xlsxwriter
from pypdfium2 import raw

from sirag.door.items import Picture
from sirag.door.opening import contents
from sirag.door.rosters import roster_in
from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.reading import moves
from tests.door.test_mail import FIRST, sent
from tests.door.test_nothing_dropped import sheet
from tests.door.writers import pdf, tables, zipped
from tests.door.writers.documents import word_file, word_paragraph
from tests.door.writers.mail import attached, multipart, part, plain
from tests.samples import MESSAGES, STRING

SAID = "retrag mutarea"
CHILDREN, LEFT = ["Nume și prenume", "Pop Ana", "Rus Ion"], "nu mai vine"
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


def commented_workbook(comment):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        table = book.add_worksheet()
        table.write_column("A1", CHILDREN)
        table.write_comment("A3", comment)
    return data.getvalue()


def commented_ods():
    cells = [f"<p>{CHILDREN[0]}</p>", f"<p>{CHILDREN[1]}</p>"]
    cells.append(f"<annotation><date>2026</date><p>{LEFT}</p></annotation><p>{CHILDREN[2]}</p>")
    rows = "".join(f"<table-row><table-cell>{one}</table-cell></table-row>" for one in cells)
    return zipped({"mimetype": tables.OPEN_SPREADSHEET, "content.xml": f"<table>{rows}</table>"})


COMMENTED = {
    "Excel's note": lambda: commented_workbook(LEFT),
    "Excel's thread": lambda: commented_workbook(f"[Threaded comment]\n\nYour version…\n\n{LEFT}"),
    "Excel's XML": lambda: tables.excel_xml(tables.placed([one] for one in CHILDREN)).replace(
        b"Ion</Data>", f"Ion</Data><Comment><Data>{LEFT}</Data></Comment>".encode()
    ),
    "LibreOffice": commented_ods,
    "LibreOffice's page": lambda: (
        ("<html><table><tr><td>{}<tr><td>{}<tr><td><comment>{left}</comment>{}</table>")
        .format(*CHILDREN, left=LEFT)
        .encode()
    ),
}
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


def test_what_was_left_out_is_laid_to_no_turn():
    report = check(read_source(word_with("comments")))
    (note,) = (one for one in report.notes if one.kind == "left_out")
    assert note.located(report.record) == note.in_its_turn(report.record) == note.message


@pytest.mark.parametrize("footer", ["- 1 -", "Pagina 1 din 2"])
def test_a_pages_number_is_not_quoted(footer):
    assert not read_source(word_with("footer1", footer)).remarks


def test_a_move_in_words_text_box_is_read_once():
    box = f"<w:txbxContent>{word_paragraph(MESSAGES[1])}</w:txbxContent>"
    forms = f"<w:p><w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p>"
    (message,) = read_source(word_file(word_paragraph(FIRST) + forms)).messages
    assert message.text.count(MESSAGES[1]) == 1


def test_a_comment_on_a_roster_is_quoted():
    roster = roster_in(word_with("comments", "Ion nu mai vine", "Pop Ana, 2014\nRus Ion, 2013"))
    assert any("Ion nu mai vine" in remark for remark in roster.remarks)


@pytest.mark.parametrize("name", COMMENTED)
def test_a_comment_on_a_cell_is_quoted_by_its_row(name):
    roster = roster_in(COMMENTED[name]())
    assert [(one.family, one.given) for one in roster.players] == [("Pop", "Ana"), ("Rus", "Ion")]
    assert f"Rândul 3 are un comentariu, care a fost lăsat deoparte: „{LEFT}”." in roster.remarks


def test_a_photo_does_not_count_towards_the_limit_on_rich_text():
    photo = sheet(0) + bytes(6_000_000)
    items = contents(rich(rich_picture("pngblip", photo)))
    assert [one.data for one in items if isinstance(one, Picture)] == [photo]


def covered(note):
    return sent(1, "Ana", multipart("mixed", plain(note), attached("joc.txt", FIRST.encode())))


@pytest.mark.parametrize(
    "write", [covered, lambda note: zipped({"joc.txt": FIRST, "citește.txt": note})]
)
def test_a_note_that_doubts_a_move_of_the_game_beside_it_is_quoted(write):
    source = read_source(write(f"Bună ziua!\nAna zice: {SAID}"))
    assert [f"{SAID}”" in remark for remark in source.remarks] == [True]
    assert list(map(str, check(source).record.game.turns)) == MESSAGES[:1]
    assert not read_source(write("Bună ziua! Vă trimit mutările noastre.")).remarks


def test_what_windows_leaves_in_a_folder_needs_no_mention():
    folder = {"a/joc.txt": FIRST, "a/Thumbs.db": bytes(9), "a/desktop.ini": "[.ShellClassInfo]"}
    assert not read_source(zipped(folder)).remarks


def test_attachments_that_outlook_has_wrapped_are_told_of():
    wrapped = attached("ATT00001", b"\x78\x9f\x3e\x22" + bytes(range(256)))
    (remark,) = read_source(sent(1, "Ana", multipart("mixed", plain(FIRST), wrapped))).remarks
    assert "winmail.dat" in remark


def test_a_sticky_note_on_a_pdf_is_quoted():
    with pypdfium2.PdfDocument(pdf.typeset(f'#text(size: 6pt, "{STRING} {MESSAGES[0]}")')) as noted:
        page, saved = noted[0], io.BytesIO()
        note = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_TEXT)
        raw.FPDFAnnot_SetStringValue(note, b"Contents", (raw.FPDF_WCHAR * 99)(*map(ord, SAID)))
        raw.FPDFPage_CloseAnnot(note)
        noted.save(saved)
    assert f"„{SAID}”" in read_source(saved.getvalue()).remarks[0]


def test_names_that_lost_letters_in_saving_are_told_of():
    saved = "Nume;Prenume\nPop;Ana\nMoț;Ștefan".encode("cp1250", "replace")
    (remark,) = roster_in(saved).remarks
    assert "„?tefan Mo?”" in remark
