"""PDFs as other programs write them."""

import io

import typst
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, NumberObject


def typeset(markup):
    return typst.compile(markup.encode())


def scan(*pictures):
    first, *others = (Image.open(io.BytesIO(one)).convert("L") for one in pictures)
    pdf = io.BytesIO()
    first.save(pdf, "PDF", save_all=True, append_images=others, resolution=150, quality=90)
    return pdf.getvalue()


def _written(writer):
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


def merged(first, *others):
    """It keeps the first one's keywords, as most programs do."""
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(first)))
    for other in others:
        writer.append(io.BytesIO(other))
    return _written(writer)


def with_shared_resources(scanned):
    """Every page lists all the pictures, and draws one, as LibreOffice and jsPDF write it."""
    writer, pictures = PdfWriter(clone_from=PdfReader(io.BytesIO(scanned))), DictionaryObject()
    for at, page in enumerate(writer.pages):
        pictures[NameObject(f"/Im{at}")] = page["/Resources"]["/XObject"].raw_get("/image")
        content = DecodedStreamObject()
        content.set_data(page.get_contents().get_data().replace(b"/image", b"/Im%d" % at))
        page.replace_contents(content)
        page["/Resources"][NameObject("/XObject")] = pictures
    return _written(writer)


def blank(pages):
    writer = PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(595, 842)
    return _written(writer)


def jbig2_scan(picture):
    """One generic region in the fax coding, which Pillow can write."""
    image, tiff = Image.open(io.BytesIO(picture)).convert("L").point(_ink, "1"), io.BytesIO()
    image.save(tiff, "TIFF", compression="group4", strip_size=2**30)
    tags = Image.open(tiff).tag_v2
    coded = tiff.getvalue()[tags[273][0] :][: tags[279][0]]
    size = image.width.to_bytes(4) + image.height.to_bytes(4)
    segments = [(48, size + bytes(11)), (38, size + bytes(9) + b"\1" + coded)]
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(scan(picture))))
    stream = writer.pages[0]["/Resources"]["/XObject"]["/image"]
    stream._data = b"".join(
        at.to_bytes(4) + bytes([kind, 0, 1]) + len(data).to_bytes(4) + data
        for at, (kind, data) in enumerate(segments)
    )
    stream[NameObject("/Filter")] = NameObject("/JBIG2Decode")
    stream[NameObject("/BitsPerComponent")] = NumberObject(1)
    return _written(writer)


def _ink(shade):
    return 255 * (shade < 128)
