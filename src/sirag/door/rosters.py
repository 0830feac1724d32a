"""The players in a file."""

import re
from dataclasses import replace

from sirag.contest.rosters import Roster, read_roster
from sirag.door.documents import Block, Paragraph
from sirag.door.documents.margins import remarks_on_margins
from sirag.door.documents.trees import xml_tree
from sirag.door.items import Document, Item, Messages, Picture, Problem, Table, Text
from sirag.door.opening import contents
from sirag.door.refusals import OtherKind
from sirag.door.tables.xml_tables import records_grid
from sirag.grids import Cell, Grid
from sirag.language import Unusable, _

_A_CHILD = re.compile(r"[A-ZĂÂÎȘȚ]\w+ [A-ZĂÂÎȘȚ].{1,40}?\b(?:20[0-2]\d|\d\d? ani)\b")
_A_LOST_LETTER = re.compile(r"\?\w|\w\?")


def roster_in(data: bytes, year: int | None = None) -> Roster:
    """Ages are those of `year`, by default this one."""
    lists: list[Grid | str] = []
    problems: list[Problem] = []
    remarks: list[str] = []
    for item in contents(data):
        # A club's logo, or the letter that the list came with.
        if item.place.is_aside and not isinstance(item, Table | Document | Text):
            remarks += _more_in_the_letter(item)
            continue
        if isinstance(item, Document):
            remarks += remarks_on_margins(item.margins)
        try:
            lists.append(_list_in(item))
        except Unusable as refusal:
            problems.append(Problem.of(refusal, item.place))
    if problems and not lists:
        raise problems[0].refusal
    roster = read_roster(lists, year, [*map(_left_out, problems), *remarks])
    return replace(roster, remarks=[*_lost_letters(roster), *roster.remarks])


def _lost_letters(roster: Roster) -> list[str]:
    """Excel's plain CSV has a question mark for every Ș and Ț."""
    names = (f"{one.given} {one.family}".strip() for one in roster.players)
    if not (name := next((name for name in names if _A_LOST_LETTER.search(name)), None)):
        return []
    return [
        _(
            "Letters were lost when this file was saved, as in “%(name)s”. "
            "Correct the names, or save the list as XLSX.",
            name=name,
        )
    ]


def _list_in(item: Item) -> Grid | str:
    match item:
        case Table(grid=grid):
            return grid
        case Text(text=text):
            return records_grid(xml_tree(text)) if text.lstrip().startswith("<?xml") else text
        case Document(blocks=blocks, keeps_tables=True):
            return _document(blocks)
        case Document():
            raise _no_roster(_("a PDF"))
        case Messages(source=source) if source.messages:
            return "\n".join(message.text for message in source.messages)
        case Messages() | Picture():
            raise _no_roster(_("a picture"))
        case Problem(refusal=refusal):
            raise _no_roster(refusal.kind) if isinstance(refusal, OtherKind) else refusal


def _more_in_the_letter(item: Item) -> list[str]:
    messages = item.source.messages if isinstance(item, Messages) else []
    lines = (line.strip() for message in messages for line in message.text.split("\n"))
    return [
        _(
            "The letter itself was not read. Check whether “%(value)s” adds a player.",
            value=line[:80],
        )
        for line in lines
        if _A_CHILD.search(line)
    ]


def _left_out(problem: Problem) -> str:
    if not problem.place.names:
        return str(problem.refusal)
    return _("%(file)s was left out. %(cause)s", file=problem.place, cause=problem.refusal)


def _document(blocks: list[Block]) -> Grid | str:
    """All its tables are one, as a long table is often cut into several.

    Paragraphs get a column of their own, so that none stands under a table's “Nume”.
    """
    tables = [block for block in blocks if isinstance(block, Grid)]
    if not tables:
        return "\n".join(_typed(block) for block in blocks if isinstance(block, Paragraph))
    aside = 1 + max((cell.column for table in tables for cell in table.cells), default=0)
    grids = (
        block if isinstance(block, Grid) else Grid([Cell(0, aside, block.text, block.struck)])
        for block in blocks
        if isinstance(block, Grid) or block.text or block.struck
    )
    return Grid.stacked(grids)


def _typed(line: Paragraph) -> str:
    return f"{line.text}<s>{line.struck}</s>" if line.struck else line.text


def _no_roster(kind: str) -> Unusable:
    return Unusable(
        _(
            "This is %(kind)s. Give the players as XLSX, CSV or DOCX, or paste them as text.",
            kind=kind,
        )
    )
