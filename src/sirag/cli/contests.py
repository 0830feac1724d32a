"""Commands for arbiters."""

from dataclasses import asdict
from typing import Annotated

import typer

from sirag.cli.problems import ALL_IS_WELL, complain
from sirag.cli.reading import read
from sirag.cli.sources import AsJson, for_each, print_json, read_bytes
from sirag.language import _

commands = typer.Typer()


@commands.command(
    help=_("Show the players understood from a spreadsheet."),
    epilog="\b\nsirag roster inscrieri.xlsx",
)
def roster(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help=".csv, .xlsx, .ods, .docx…")],
    as_json: AsJson = False,
) -> int:
    from sirag.door.rosters import roster_in

    def handle(file: str) -> int:
        found = read(roster_in, read_bytes(file))
        players = [
            {fact: value for fact, value in asdict(one).items() if value or fact != "category"}
            for one in found.players
        ]
        for remark in found.remarks:
            complain(remark)
        if as_json:
            print_json({"players": players})
        else:
            for player in players:
                print(*(fact or "–" for fact in player.values()), sep=" | ")
        return ALL_IS_WELL

    return for_each(files, as_json, handle)
