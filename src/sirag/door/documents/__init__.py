"""Web pages, Word documents and Rich Text, as paragraphs and tables."""

from sirag.door.documents.blocks import Block, Paragraph, Table

__all__ = ["Block", "Paragraph", "Table"]
