"""Word's and LibreOffice's documents, with their tags turned into those of a web page."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sirag.door.addresses import address_in_field
from sirag.door.archives import Archive
from sirag.door.documents.blocks import CONTINUES, UNSEEN, Block, blocks_of
from sirag.door.documents.inline_pictures import LARGEST_ORNAMENT
from sirag.door.documents.trees import show_link, xml_tree
from sirag.door.zips import by_number

_EMBEDDED = re.compile(
    r"(?:^|/)(?:media|Pictures|embeddings)/[^/]+\."
    r"(?:jpe?g|png|gif|bmp|tiff?|webp|heic|xlsx|docx|pdf)$",
    re.IGNORECASE,
)
_DRAWING = re.compile(r"(?:^|/)(?:media|Pictures)/[^/]+\.[ew]mf$", re.IGNORECASE)
_WORD_MARGINS = re.compile(r"word/(?:comments|footnotes|endnotes|header\d*|footer\d*)\.xml")
# Word on the web calls it `document2.xml`.
_WORD_BODIES = ("word/document.xml", "word/document2.xml")
_WORD_TAGS = {"p": "p", "br": "br", "cr": "br", "tbl": "table", "tr": "tr", "tc": "td"} | (
    dict.fromkeys(("del", "moveFrom", "Fallback", "pPr", "rPr"), UNSEEN)
)
_WORD_SIGNS = {"tab": "\t", "noBreakHyphen": "-"}
_WORD_STRIKES = ("strike", "dstrike", "vanish")
_OPEN_TYPE = b"application/vnd.oasis.opendocument.text"
_OPEN_TAGS = (
    {"p": "p", "h": "p", "line-break": "br", "table": "table", "table-row": "tr"}
    | dict.fromkeys(("table-cell", "covered-table-cell"), "td")
    | dict.fromkeys(("annotation", "tracked-changes", "note", "automatic-styles"), UNSEEN)
)
_OPEN_SIGNS = {"tab": "\t", "s": " "}


def read_word(archive: Archive) -> tuple[list[Block], list[str]] | None:
    """Its text, and what stands beside that. None for a zip of any other kind."""
    if not (body := _body(archive)):
        return None
    tree = xml_tree(archive.read(body))
    if body in _WORD_BODIES:
        parts = sorted(filter(_WORD_MARGINS.fullmatch, archive.names))
        margins = [text for name in parts for text in _word_margins(xml_tree(archive.read(name)))]
        return blocks_of(_from_word(tree, _addresses(archive, body)), verbatim=True), margins
    margins = _open_margins(tree, "annotation", "note-body")
    if "styles.xml" in archive:
        margins += _open_margins(xml_tree(archive.read("styles.xml")), "header", "footer")
    return blocks_of(_from_open_document(tree), verbatim=True), margins


def _word_margins(part: Element) -> list[str]:
    return ["".join(run.text or "" for run in line.iter("t")) for line in part.iter("p")]


def _open_margins(root: Element, *tags: str) -> list[str]:
    margins = (one for tag in tags for one in root.iter(tag))
    return ["".join(line.itertext()) for margin in margins for line in margin.iter("p")]


def drawings_in(archive: Archive) -> list[str]:
    """Those that are large enough to hold a photo."""
    drawings = filter(_DRAWING.search, archive.names)
    return [name for name in drawings if archive.size(name) > LARGEST_ORNAMENT]


def embedded_in(archive: Archive) -> list[str]:
    """The photos and files that were put into a document or a spreadsheet."""
    return sorted(filter(_EMBEDDED.search, archive.names), key=by_number)


def _addresses(archive: Archive, body: str) -> dict[str, str]:
    name = body.replace("/", "/_rels/") + ".rels"
    relations = xml_tree(archive.read(name)) if name in archive else Element("none")
    return {one.get("Id", ""): one.get("Target", "") for one in relations}


def _body(archive: Archive) -> str | None:
    is_open = "mimetype" in archive and archive.read("mimetype").startswith(_OPEN_TYPE)
    return next(
        (one for one in (["content.xml"] if is_open else _WORD_BODIES) if one in archive), None
    )


def _from_word(root: Element, addresses: dict[str, str]) -> Element:
    links = dict(_links_in(root, addresses))
    for element in root.iter():
        tag, element.tail = element.tag, None
        element.tag = _WORD_TAGS.get(tag, "span")
        if tag != "t":
            element.text = _WORD_SIGNS.get(tag)
        if tag == "r" and len(element) == 1 and element[0].tag == "t":
            element.text = element[0].text
            del element[0]
        elif tag == "r" and (looks := element.find("rPr")) is not None:
            if any(one.tag in _WORD_STRIKES and _is_on(one) for one in looks):
                element.tag = "del"
        elif tag == "tc":
            _mark_merges(element)
        elif tag == "p" and element.find("r") is None:
            # An empty paragraph is a blank line, which on a web page it would not be.
            element.text = "\u00a0"
    for link, address in links.items():
        show_link(link, address)
    return root


def _mark_merges(cell: Element) -> None:
    if (span := cell.find("tcPr/gridSpan")) is not None:
        cell.set("colspan", span.get("val", ""))
    if (merge := cell.find("tcPr/vMerge")) is not None and merge.get("val") != "restart":
        cell.set(CONTINUES, "yes")


def _links_in(root: Element, addresses: dict[str, str]) -> Iterator[tuple[Element, str]]:
    """Each address, with the words that are shown for it. Those of a field follow its code."""
    field = ""
    for element in root.iter():
        if element.tag == "hyperlink":
            parts = addresses.get(element.get("id", "")), element.get("anchor")
            yield element, "#".join(filter(None, parts))
        elif element.tag in ("fldSimple", "instrText"):
            field += element.get("instr") or element.text or ""
        elif field and element.tag == "r" and element.find("t") is not None:
            yield element, address_in_field(field)
            field = ""


def _is_on(switch: Element) -> bool:
    return switch.get("val") not in ("0", "false", "off")


def _from_open_document(root: Element) -> Element:
    links = {one: one.get("href", "") for one in root.iter("a")}
    struck = {
        style.get("name")
        for style in root.iterfind("automatic-styles/style")
        for looks in style.iterfind("text-properties")
        if looks.get("text-line-through-style", "none") != "none"
    }
    for element in root.iter():
        tag = element.tag
        is_struck = element.get("style-name", "") in struck
        element.tag = "del" if is_struck else _OPEN_TAGS.get(tag, "span")
        blank = "\u00a0" if tag == "p" and not len(element) else None
        element.text = _OPEN_SIGNS.get(tag) or (element.text or "").replace("\n", " ") or blank
        element.tail = element.tail and element.tail.replace("\n", " ")
        element.attrib = {"colspan": element.get("number-columns-repeated", "")}
        if tag == "covered-table-cell":
            element.set(CONTINUES, "yes")
    for link, address in links.items():
        show_link(link, address)
    return root
