"""Commands that make or compare copies of a game."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sirag.cli.problems import ALL_IS_WELL, FINDINGS, list_findings, naming
from sirag.cli.sources import (
    AsJson,
    File,
    GameNumber,
    String,
    Words,
    games_in,
    is_link,
    print_json,
    read_bytes,
    refereed,
    report_on,
    shortened,
)
from sirag.language import Unusable, _
from sirag.notation.formats.gcg import write_gcg
from sirag.notation.links import Link
from sirag.pocket.address import server_address, usual_pocket
from sirag.referee import comparing
from sirag.saving import write_whole

commands = typer.Typer()

Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="OUT", help=_("The file to write."))
]


@commands.command(
    help=_("Draw the sheet. With no moves it is a form to fill in by hand."),
    epilog="\b\nsirag sheet joc.txt -o fisa.pdf\nsirag sheet joc.txt -o fisa.png",
)
def sheet(
    file: File, output: Output, string: String = None, words: Words = None, game: GameNumber = None
) -> int:
    from sirag.sheet import draw_sheet
    from sirag.sheet.drawing import Letterhead
    from sirag.sheet.link import sheet_link
    from sirag.sheet.typesetting import MEDIA_TYPES

    form = next((form for form in MEDIA_TYPES if output.suffix.lower() == f".{form}"), None)
    if form is None:
        raise Unusable(_("The sheet's name must end in .pdf, .png or .svg."))
    pocket = usual_pocket(server_address(os.environ.get("SIRAG_URL", "")))
    report = report_on(read_bytes(file), string, words, game)
    letterhead = Letterhead(link=sheet_link(Link(report.record), pocket))
    _save(output, draw_sheet(report.record, form, letterhead), source=file)
    return list_findings(report)


@commands.command(
    help=_("Save the game for other Scrabble programs."),
    epilog="\b\nsirag export joc.txt -o joc.gcg",
)
def export(
    file: File, output: Output, string: String = None, words: Words = None, game: GameNumber = None
) -> int:
    if output.is_file() and output.suffix.lower() != ".gcg":
        raise Unusable(_("%(file)s already exists; choose another name.", file=output))
    report = report_on(read_bytes(file), string, words, game)
    _save(output, write_gcg(report.record).encode(), source=file)
    return list_findings(report)


def _save(output: Path, content: bytes, source: str) -> None:
    if not is_link(source) and output.resolve() == Path(source).resolve():
        raise Unusable(_("%(file)s already exists; choose another name.", file=output))
    write_whole(output, content)
    print(output)


@commands.command(
    help=_("Say where two copies of a game first differ, and which is right."),
    epilog="\b\nsirag compare ana.txt fisa-lui-bogdan.jpg",
)
def compare(
    first: File,
    second: File,
    string: String = None,
    words: Words = None,
    game: GameNumber = None,
    as_json: AsJson = False,
) -> int:
    copies, reports = [], []
    for file in (first, second):
        with naming(shortened(file)):
            copies.append(games_in(read_bytes(file), string, words))
    for file, copy, other in zip((first, second), copies, reversed(copies), strict=True):
        with naming(shortened(file)):
            reports.append(refereed(copy.beside(other, game), words))
            reports[-1].require_moves()
    found = comparing.compare((reports[0], reports[1]), (shortened(first), shortened(second)))
    message = "\n".join(found.sentences)
    if as_json:
        right = None if found.right is None else (first, second)[found.right]
        where = {"turn": found.turn, "player": found.player}
        print_json({"same": found.same, **where, "right": right, "message": message})
    else:
        print(message)
    return ALL_IS_WELL if found.same and not any(one.findings for one in reports) else FINDINGS
