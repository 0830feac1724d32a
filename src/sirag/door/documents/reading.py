"""Any document, whatever its name ends in."""

from sirag.door.archives import is_zip
from sirag.door.decoding import decode, encoding_of
from sirag.door.documents.blocks import Block, blocks_of
from sirag.door.documents.rtf import rtf_blocks
from sirag.door.documents.trees import html_tree, is_html
from sirag.door.documents.word import word_tree

RTF = b"{\\rtf"
_HEAD = 5000


def blocks_in(data: bytes) -> list[Block] | None:
    """The text of a Word or LibreOffice document, of Rich Text or of a web page; else None."""
    if is_zip(data):
        tree = word_tree(data)
        return None if tree is None else blocks_of(tree, verbatim=True)
    if data.startswith(RTF):
        return rtf_blocks(data)
    head = data[:_HEAD]
    if is_html(head.decode(encoding_of(head), "replace").lstrip("\ufeff")):
        return blocks_of(html_tree(decode(data)))
    return None
