"""Commands that use the engine."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sirag.cli.problems import list_findings
from sirag.cli.sources import (
    AsJson,
    Files,
    GameNumber,
    String,
    Words,
    for_each,
    print_json,
    read_bytes,
    report_on,
)
from sirag.language import _
from sirag.referee import Report
from sirag.referee.report import turn_as_json
from sirag.rules.lead import deciding_turn
from sirag.words import WordList, shelf

if TYPE_CHECKING:
    from sirag.engine.review import TurnReview

commands = typer.Typer()

# Once the string is used up there is an exact answer, which is worth waiting for.
_USUAL_SECONDS, _SECONDS_FOR_AN_ENDGAME = 5, 60


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    """It appears only if a word graph has to be built."""
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = bar.add_task(_("Preparing the word list, this once"), total=1)

    def show(done: float) -> None:
        bar.start()
        bar.update(task, completed=done)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


def _words(report: Report) -> WordList:
    return report.vocabulary.words or shelf.built_in()


def _about(file: str, report: Report) -> dict[str, Any]:
    return {"file": file, "word_list": shelf.for_the_coach(_words(report)).name}


@commands.command(help=_("Show what each move could have been."), epilog="\b\nsirag review joc.txt")
def review(
    files: Files,
    string: String = None,
    words: Words = None,
    number: GameNumber = None,
    as_json: AsJson = False,
) -> int:
    from sirag.engine.review import review as review_game

    def handle(file: str) -> int:
        report = report_on(read_bytes(file), string, words, number)
        with _progress_bar() as progress:
            reviews = review_game(report.record.game, _words(report), progress)
        if as_json:
            print_json(_about(file, report) | {"turns": list(map(_as_json, reviews))})
        else:
            _show_review(report, reviews)
            print(shelf.coachs_source(_words(report)))
        return list_findings(report)

    return for_each(files, as_json, handle)


def _as_json(one: "TurnReview") -> dict[str, Any]:
    return turn_as_json(one.turn) | {
        "placements": one.placements,
        "top_score": one.top.score if one.top else 0,
        "top": str(one.top.move) if one.top else None,
        "familiar": str(one.familiar.move) if one.familiar else None,
    }


def _show_review(report: Report, reviews: list["TurnReview"]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    header = _("Turn"), _("Player"), _("Played"), _("The best"), _("With common words"), _("Missed")
    table, deciding = Table(*header, box=box.SIMPLE_HEAD), deciding_turn(report.record.game)
    for index, one in enumerate(reviews):
        shown = (one.turn, one.best[0] if one.best else None, one.familiar)
        missed = max(0, one.best[0].score - one.turn.score) if one.best else 0
        table.add_row(
            f"{one.turn.number}{' ★' * (index == deciding)}",
            report.record.name(one.turn.player),
            *(f"{turn.move} {turn.score}" if turn else "" for turn in shown),
            str(missed or ""),
        )
    table.caption = None if deciding is None else "★ " + _("The turn that decided the game")
    Console(highlight=False, markup=False, emoji=False).print(table)


@commands.command(
    help=_("Find the best play from the file's last position."),
    epilog="\b\nsirag solve joc.txt\nsirag solve joc.txt --seconds 60",
)
def solve(
    files: Files,
    string: String = None,
    words: Words = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", min=0, help=_("How long to search each file at most.")),
    ] = None,
    number: GameNumber = None,
    as_json: AsJson = False,
) -> int:
    from sirag.engine import search
    from sirag.engine.finder import Finder

    def handle(file: str) -> int:
        report = report_on(read_bytes(file), string, words, number)
        with _progress_bar() as progress:
            finder = Finder.of(_words(report), progress)
        game = report.record.game
        usual = _USUAL_SECONDS if game.remaining else _SECONDS_FOR_AN_ENDGAME
        move, spread, exact = search.solve(finder, game, usual if seconds is None else seconds)
        if as_json:
            where = {"position": str(move.position or "") or None, "word": move.word or None}
            print_json(_about(file, report) | where | {"spread": spread, "exact": exact})
        elif game.next is None:
            print(_("The game is over."))
        elif exact:
            print(
                _("%(move)s: %(spread)+d with the best play to the end.", move=move, spread=spread)
            )
        else:
            print(
                _("%(move)s: about %(spread)+d, as far as I could look.", move=move, spread=spread)
            )
        if game.next and not as_json:
            print(shelf.coachs_source(_words(report)))
        return list_findings(report)

    return for_each(files, as_json, handle)
