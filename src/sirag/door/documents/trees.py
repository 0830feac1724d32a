"""XML and HTML as the same kind of tree, which is all that the readers of pages know."""

import re
from xml.etree.ElementTree import Element, ParseError, SubElement

from sirag.door.addresses import with_link
from sirag.door.decoding import decode
from sirag.door.refusals import damaged
from sirag.notation.links import has_link

_NEVER_SHOWN = ["script", "style", "title", "xml"]
_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+){0,5}+"
    r"<(?:!doctype\s+html|html|head|body|meta|style|title|table|div|section|h[1-6]|p|pre)[\s>]",
    re.DOTALL | re.IGNORECASE,
)


def is_html(text: str) -> bool:
    return bool(_HTML.match(text, 0, 5000))


def xml_tree(xml: bytes | str) -> Element:
    """Names have no namespace."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    try:
        root: Element = fromstring((decode(xml) if isinstance(xml, bytes) else xml).lstrip())
    except (ParseError, DefusedXmlException):
        raise damaged() from None
    for element in root.iter():
        element.tag = _local(element.tag)
        if element.keys():
            element.attrib = {_local(name): value for name, value in element.items()}
    return root


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def html_tree(text: str) -> Element:
    from selectolax.lexbor import LexborHTMLParser

    page, root = LexborHTMLParser(text), Element("html")
    page.strip_tags(_NEVER_SHOWN)
    waiting = [(page.root, root)] if page.root else []
    while waiting:
        node, element = waiting.pop()
        for child in node.iter(include_text=True):
            if child.is_text_node:
                _append(element, child.text_content or "")
            elif child.is_element_node:
                attributes = {name: value or "" for name, value in child.attributes.items()}
                waiting.append((child, SubElement(element, child.tag or "", attributes)))
    for link in list(root.iter("a")):
        show_link(link, link.get("href", ""))
    return root


def _append(element: Element, text: str) -> None:
    if len(element):
        element[-1].tail = (element[-1].tail or "") + text
    else:
        element.text = (element.text or "") + text


def show_link(element: Element, address: str) -> None:
    if has_link(address):
        element.text = with_link("".join(element.itertext()), address)
        del element[:]
