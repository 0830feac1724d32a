"""Web pages, Word documents and Rich Text, as paragraphs and tables."""

from sirag.door.documents.blocks import Block, Paragraph

__all__ = ["Block", "Paragraph"]
