"""The files that commands read, and the options that they share."""

import json
import os
import re
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import typer

from sirag.cli.problems import PROBLEMS, UNUSABLE, complain, sentence
from sirag.cli.reading import read
from sirag.language import _
from sirag.notation.links import has_link
from sirag.notation.links.envelope import damaged
from sirag.notation.transcript import Transcript, Transcripts
from sirag.pencil import read_file, read_photos, require_few
from sirag.referee import Report
from sirag.referee.checking import list_for, referee
from sirag.rules import TileString
from sirag.sizes import MEGABYTE, refuse_above
from sirag.words import WordList, find_list

MOST_MEGABYTES = 100
_ADDRESS = re.compile(r"https?://")

File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help=_("A game file, a chat, a link or a picture of a sheet; - is standard input."),
    ),
]
Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=_("One file or several."))]
String = Annotated[
    str | None, typer.Option("--string", metavar="S", help=_("The 100 tiles, with ? for a joker."))
]
Words = Annotated[
    str | None, typer.Option("--words", metavar="LIST", help=_("A word list: a file, or a name."))
]
GameNumber = Annotated[
    int | None,
    typer.Option(
        "--game", metavar="N", min=1, help=_("Which game of a chat, from 1; by default the last.")
    ),
]
Together = Annotated[
    bool,
    typer.Option(
        "--together", help=_("The files are photos of one game: both sheets, or a sheet's pages.")
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=_("One JSON object a line, for programs."))]


def is_link(file: str) -> bool:
    """A link may stand for a file. One that is cut short is still no file's name."""
    return (has_link(file) or bool(_ADDRESS.match(file))) and not os.path.lexists(file)


def read_bytes(file: str, most_megabytes: int = MOST_MEGABYTES) -> bytes:
    limit = most_megabytes * MEGABYTE + 1
    if is_link(file):
        if not has_link(file):
            raise damaged()
        return file.encode(errors="replace")
    if file == "-":
        data = sys.stdin.buffer.read(limit)
    else:
        with Path(file).open("rb") as opened:
            data = opened.read(limit)
    refuse_above(most_megabytes, len(data))
    return data


def games_in(data: bytes, string: str | None = None, words: str | None = None) -> Transcripts:
    tiles = None if string is None else TileString.parse(string)
    return Transcripts(read(read_file, data, string, _hint(words)), tiles)


def report_on(
    data: bytes, string: str | None = None, words: str | None = None, game: int | None = None
) -> Report:
    return refereed(games_in(data, string, words).chosen(game), words)


def report_on_photos(files: list[str], string: str | None, words: str | None) -> Report:
    require_few(len(files))
    photos = [read_bytes(file, MOST_MEGABYTES // len(files)) for file in files]
    source = read(read_photos, photos, string, _hint(words))
    return refereed(Transcripts(source, None).chosen(), words)


def refereed(transcript: Transcript, words: str | None) -> Report:
    return referee(transcript, list_for(transcript) if words is None else _given_list(words))


def _hint(words: str | None) -> WordList | None:
    return None if words is None else _given_list(words)


_given_list = lru_cache(maxsize=1)(find_list)


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def shortened(file: str) -> str:
    """What to call a FILE in a sentence."""
    return f"…{file[-12:]}" if is_link(file) else file


def for_each(files: list[str], as_json: bool, handle: Callable[[str], int]) -> int:
    """One unusable file doesn't stop the others, and keeps its line in the JSON."""
    statuses = []
    for file in files:
        try:
            statuses.append(handle(file))
        except BrokenPipeError:
            raise
        except PROBLEMS as problem:
            said = sentence(problem)
            complain(said if isinstance(problem, OSError) else f"{shortened(file)}: {said}")
            if as_json and len(files) > 1:
                print_json({"file": file, "error": said})
            statuses.append(UNUSABLE)
    return max(statuses)
