"""What comes out of a file. Each item names the place where it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sirag.door.documents.blocks import Block
from sirag.door.refusals import Unrelated
from sirag.grids import Grid
from sirag.language import Unusable
from sirag.notation.message import sender_named
from sirag.notation.source import Source


@dataclass(frozen=True)
class Place:
    names: tuple[str, ...] = ()
    """From the outside in, such as ("mail.eml", "scan.pdf", "page 2"). Empty for the file given."""
    is_aside: bool = False
    """It came along with something else, as a chat's photo does, and need not hold a game."""

    def inside(self, name: str) -> Self:
        return replace(self, names=(*self.names, sender_named(name[-80:]) or "…"))

    def aside(self) -> Self:
        return replace(self, is_aside=True)

    def __str__(self) -> str:
        return " › ".join(self.names)


@dataclass(frozen=True)
class Messages:
    """One conversation, or one game as Sirag wrote it."""

    place: Place
    source: Source


@dataclass(frozen=True)
class Picture:
    """A photo, a screenshot or a drawn page, which `pictures.pixels.open_picture` opens."""

    place: Place
    data: bytes


@dataclass(frozen=True)
class Table:
    """One sheet of a spreadsheet."""

    place: Place
    grid: Grid


@dataclass(frozen=True)
class Text:
    """Plain text. Only its reader can tell a chat from a list of players."""

    place: Place
    text: str


@dataclass(frozen=True)
class Document:
    """The paragraphs and tables of a Word file, of Rich Text or of a web page."""

    place: Place
    blocks: list[Block]
    keeps_tables: bool = True
    """A PDF has only lines of text, in which a table's cells run together."""
    margins: Sequence[str] = ()
    """The texts of its headers, footers, notes and comments."""

    @property
    def has_text(self) -> bool:
        return any(isinstance(one, Grid) or one.text.strip() for one in self.blocks)


@dataclass(frozen=True)
class Problem:
    """Something that could not be read. The rest of the file still is."""

    place: Place
    refusal: Unusable

    @classmethod
    def of(cls, refusal: Unusable, place: Place) -> Self:
        """It stays aside, and so untold, only if what it is about could have held no game."""
        is_aside = place.is_aside and isinstance(refusal, Unrelated)
        # Its traceback would keep all that was parsed.
        return cls(replace(place, is_aside=is_aside), refusal.with_traceback(None))


Item = Messages | Picture | Table | Text | Document | Problem
