"""The `sirag` command: arguments in, text out.

Django, Typst and Numba are imported inside the commands that need them, so the others start fast.
"""

import io
import os
import sys
from typing import Annotated

import typer

from sirag import __version__
from sirag.cli import coaching, contests, copies, games, hosting, pocket, words
from sirag.cli.problems import PROBLEMS, UNUSABLE, complain, sentence
from sirag.language import _

__all__ = ["main"]


def _say_version(is_asked: bool) -> None:
    if is_asked:
        print("sirag", __version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_say_version, is_eager=True, help=_("Print Sirag's version.")
        ),
    ] = False,
) -> None:
    pass


def _app() -> typer.Typer:
    app = typer.Typer(
        help=_("Correspondence Scrabble for young players."),
        epilog="""\b
  sirag desk
  sirag serve
  sirag new joc.txt Ana Bogdan
  sirag move joc.txt "H4 VENIT"
  sirag check joc.txt
  sirag sheet joc.txt -o fisa.pdf""",
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for group in (hosting, games, copies, pocket, words, coaching, contests):
        app.add_typer(group.commands)
    return app


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Our matrices are small, and on a busy machine OpenBLAS's threads only wait for one another.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return _app()(arguments or ["--help"], prog_name="sirag", standalone_mode=False) or 0
    except PROBLEMS as problem:
        complain(sentence(problem))
        return UNUSABLE
