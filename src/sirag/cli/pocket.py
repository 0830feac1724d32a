"""Commands for games by link."""

from pathlib import Path
from typing import Annotated

import typer

from sirag.cli.problems import list_findings
from sirag.cli.sources import File, GameNumber, String, Words, read_bytes, report_on
from sirag.language import _
from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.words import find_list

commands = typer.Typer()


@commands.command(
    help=_("Write the site on which games by link are played. It works from any web space."),
    epilog="\b\nsirag pocket sirag/\nsirag pocket sirag/ --words loc-reduse-5.0.zip",
)
def pocket(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=_("The folder to write."))],
    words: Words = None,
) -> None:
    from sirag.pocket.site import write_site

    # Unlike other commands it takes no added list by itself, since the folder is published.
    print(write_site(folder, find_list(words) if words else None))


@commands.command(
    help=_("Print the link that opens a game on a phone."),
    epilog="\b\nsirag link joc.txt --base https://club.ro/sirag/",
)
def link(
    file: File,
    base: Annotated[str, typer.Option(metavar="URL", help=_("The pocket's address."))],
    receiver: Annotated[
        Player | None,
        typer.Option(
            "--for", case_sensitive=False, help=_("Who it is for; by default, the player on turn.")
        ),
    ] = None,
    string: String = None,
    words: Words = None,
    game: GameNumber = None,
) -> int:
    report = report_on(read_bytes(file), string, words, game)
    report.require_moves()
    print(write_link(Link(report.record, receiver=receiver or report.record.game.next), base))
    return list_findings(report)
