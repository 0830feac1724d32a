"""Commands on game files."""

import hashlib
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from sirag.cli.problems import ALL_IS_WELL, FINDINGS, complain, list_findings
from sirag.cli.sources import (
    AsJson,
    Files,
    GameNumber,
    String,
    Together,
    Words,
    for_each,
    is_link,
    print_json,
    read_bytes,
    report_on,
    report_on_photos,
)
from sirag.door.decoding import decoded
from sirag.door.sources import is_plain_text
from sirag.language import Unusable, _
from sirag.notation import Record, write_game_file
from sirag.notation.headings import checked_name
from sirag.referee.verdict import judge_message
from sirag.referee.wording import pass_warning
from sirag.rules import Game, Player, TileString
from sirag.saving import write_whole
from sirag.words import find_list

commands = typer.Typer()

OwnFile = Annotated[Path, typer.Argument(metavar="FILE", help=_("The game file."))]


@commands.command(
    help=_("Start a game file."),
    epilog='\b\nsirag new joc.txt Ana Bogdan\nsirag new joc.txt --string "INETCUV RIVOTIP ETMAN …"',
)
def new(
    file: OwnFile,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME_A NAME_B]", help=_("A starts."))
    ] = None,
    string: String = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=_("The same number gives the same string."))
    ] = None,
) -> None:
    if names and len(names) != len(Player):
        raise Unusable(_("Give two names or none, and put a name with spaces in quotes."))
    if file.exists():
        raise Unusable(_("%(file)s already exists; choose another name.", file=file))
    tiles = TileString.shuffled(seed) if string is None else TileString.parse(string)
    word_list = find_list()
    record = Record(
        Game.start(tiles),
        dict(zip(Player, map(checked_name, names or ()), strict=False)),
        word_list=word_list.name if word_list.strict else "",
    )
    text = write_game_file(record)
    if str(file) != "-":
        write_whole(file, text.encode())
    print(text, end="")


@commands.command(
    help=_("Check a move, add it to the file, and print the message to send."),
    epilog='\b\nsirag move joc.txt "H4 VENIT"\nsirag move joc.txt "4H VArEZ"  (r = joker)\n'
    "sirag move joc.txt pas",
)
def move(
    file: OwnFile,
    typed: Annotated[
        list[str], typer.Argument(metavar="MOVE", help=_("H4 runs across, 4H runs down"))
    ],
    words: Words = None,
) -> int:
    from filelock import FileLock

    if str(file) == "-" or is_link(str(file)):
        raise Unusable(_("A move is added to a file, so give the file's name."))
    # Without the lock, the later of two moves made at once would wipe out the earlier.
    name = hashlib.sha256(bytes(file.resolve())).hexdigest()[:16]
    with FileLock(Path(tempfile.gettempdir(), f"sirag-{name}.lock")):
        data = read_bytes(str(file))
        if not is_plain_text(data):
            raise Unusable(_("Moves can be added only to a plain game file."))
        report = report_on(data, words=words)
        list_findings(report)
        if report.stopped:
            return FINDINGS
        verdict = judge_message(report.record.game, " ".join(typed), report.vocabulary)
        for finding in (*verdict.findings, *verdict.notes):
            complain(finding.in_full)
        if verdict.findings or not verdict.game:
            return FINDINGS
        turn = verdict.game.turns[-1]
        data = _with_line(data, str(turn))
        after = report_on(data, words=words)
        if after.record.game != verdict.game:
            raise Unusable(_("Moves can be added only to a plain game file."))
        write_whole(file, data)
    if not turn.placement:
        complain(pass_warning(report.record.game))
    if sys.stdout.isatty():
        from sirag.cli.display import show_report

        show_report(after)
    print(turn)
    return ALL_IS_WELL


def _with_line(data: bytes, line: str) -> bytes:
    """The file with one more line, in its own encoding and with its own line ends."""
    found = decoded(data)
    text = str(found)
    end = "\r\n" if "\r\n" in text else "\n"
    encoding = "utf_8_sig" if found.bom and found.encoding == "utf_8" else found.encoding
    return (text + ("" if text.endswith(("\n", "\r")) else end) + line + end).encode(encoding)


@commands.command(
    help=_("Referee a game: the board, the scores, and every mistake with its line."),
    epilog="\b\nsirag check joc.txt\nsirag check *.txt --json\n"
    "sirag check 'Conversație WhatsApp.zip'\nsirag check --together ana.jpg bogdan.jpg",
)
def check(
    files: Files,
    string: String = None,
    words: Words = None,
    game: GameNumber = None,
    together: Together = False,
    as_json: AsJson = False,
) -> int:
    def handle(file: str) -> int:
        if together:
            report = report_on_photos(files, string, words)
        else:
            report = report_on(read_bytes(file), string, words, game)
        report.require_moves()
        if as_json:
            print_json({"file": file, **report.as_json(), **report.extent()})
        else:
            from sirag.cli.display import show_report

            show_report(report, title=file if len(files) > 1 else "")
        return FINDINGS if report.findings else ALL_IS_WELL

    if together:
        return handle(" + ".join(files))
    return for_each(files, as_json, handle)
