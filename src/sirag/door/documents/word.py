"""Word's and LibreOffice's documents, with their tags turned into those of a web page."""

from xml.etree.ElementTree import Element

from sirag.door.archives import Archive
from sirag.door.documents.trees import xml_tree

MOST_UNPACKED_MEGABYTES = 20

# Word on the web calls it `document2.xml`.
_WORD_BODIES = ("word/document.xml", "word/document2.xml")
_WORD_TAGS = {"p": "p", "br": "br", "cr": "br", "tbl": "table", "tr": "tr", "tc": "td"} | (
    dict.fromkeys(("del", "moveFrom", "Fallback", "pPr", "rPr"), "del")
)
_WORD_SIGNS = {"tab": "\t", "noBreakHyphen": "-"}
_WORD_STRIKES = ("strike", "dstrike", "vanish")
_OPEN_TYPE = b"application/vnd.oasis.opendocument.text"
_OPEN_TAGS = (
    {"p": "p", "h": "p", "line-break": "br", "table": "table", "table-row": "tr"}
    | dict.fromkeys(("table-cell", "covered-table-cell"), "td")
    | dict.fromkeys(("annotation", "tracked-changes", "note", "automatic-styles"), "del")
)
_OPEN_SIGNS = {"tab": "\t", "s": " "}


def word_tree(data: bytes) -> Element | None:
    """None for a zip of any other kind."""
    archive = Archive(data, MOST_UNPACKED_MEGABYTES)
    if not (body := _body(archive)):
        return None
    tree = xml_tree(archive.read(body))
    return _from_word(tree) if body in _WORD_BODIES else _from_open_document(tree)


def unpacked_size(data: bytes) -> int:
    """That of a document's text; 0 for a zip of any other kind."""
    archive = Archive(data, MOST_UNPACKED_MEGABYTES)
    return archive.size(body) if (body := _body(archive)) else 0


def _body(archive: Archive) -> str | None:
    is_open = "mimetype" in archive and archive.read("mimetype").startswith(_OPEN_TYPE)
    return next(
        (one for one in (["content.xml"] if is_open else _WORD_BODIES) if one in archive), None
    )


def _from_word(root: Element) -> Element:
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
        elif tag == "tc" and (span := element.find("tcPr/gridSpan")) is not None:
            element.set("colspan", span.get("val", ""))
        elif tag == "p" and element.find("r") is None:
            # An empty paragraph is a blank line, which on a web page it would not be.
            element.text = "\u00a0"
    return root


def _is_on(switch: Element) -> bool:
    return switch.get("val") not in ("0", "false", "off")


def _from_open_document(root: Element) -> Element:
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
    return root
