"""Zips, XML, web pages and Word documents, opened with care: any of them can be a bomb."""

from sirag.door.documents.blocks import Block, Paragraph, Table
from sirag.door.documents.reading import blocks_in

__all__ = ["Block", "Paragraph", "Table", "blocks_in"]
