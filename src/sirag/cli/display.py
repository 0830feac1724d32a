"""A game in the terminal."""

from itertools import zip_longest

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sirag.language import _
from sirag.notation import Record
from sirag.notation.formats.sheet_code import check_code
from sirag.referee import Report
from sirag.referee.wording import outcome
from sirag.rules import Game, Player, Square
from sirag.rules.markings import markings
from sirag.rules.position import CENTRE, ROWS, SIZE
from sirag.rules.scoring import PREMIUMS, Premium

_COLOURS = {Player.A: "bright_red", Player.B: "bright_blue", None: ""}
_EMPTY_SQUARES = {
    Premium(): (".", "grey50"),
    Premium(letter=2): ("'", "black on light_sky_blue1"),
    Premium(letter=3): ('"', "white on dodger_blue2"),
    Premium(word=2): ("-", "black on light_pink1"),
    Premium(word=3): ("=", "white on red3"),
}


def show_report(report: Report, title: str = "") -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    if title:
        console.rule(Text(title))
    record = report.record
    if not report.is_clean:
        console.print(*report.summary(), style="bold yellow", sep="\n", soft_wrap=True)
    console.print(_board(record.game), _string(record.game), sep="\n\n")
    if record.game.turns:
        console.print(_scores(record))
    console.print(_standing(record))
    for findings, style in ((report.notes, "dim"), (report.findings, "bold yellow")):
        for finding in findings:
            console.print(report.located(finding), style=style, soft_wrap=True)
    if report.games > 1:
        console.print(_("For another game, add --game and its number."), style="dim")
    if report.is_clean:
        console.print(*report.summary(), style="green")


def _board(game: Game) -> Text:
    placement = game.last_turn.placement if game.last_turn else None
    text = Text("  " + "".join(f"{column:^3}" for column in range(1, SIZE + 1)))
    for row, name in enumerate(ROWS):
        text.append(f"\n{name} ")
        for square in (Square(row, column) for column in range(SIZE)):
            mark, style = _EMPTY_SQUARES[PREMIUMS[square]]
            if letter := game.board[square]:
                is_new = placement and square in placement.new
                mark, style = letter, "bold black on " + ("gold1" if is_new else "wheat1")
            elif square == CENTRE:
                mark = "*"
            text.append(f" {mark} ", style)
    return text


def _string(game: Game) -> Text:
    text = Text()
    for at, (tile, player, placed) in enumerate(markings(game), start=1):
        text.append(tile, _COLOURS[player] + (" strike" if placed else " underline" * bool(player)))
        text.append("\n" if at == 50 else " " * (at % 10 == 0))
    return text


def _scores(record: Record) -> Table:
    table = Table(_("Turn"), box=box.SIMPLE_HEAD)
    for player in Player:
        table.add_column(Text(record.name(player)), header_style=f"bold {_COLOURS[player]}")
        table.add_column(_("Pts"), justify="right")
        table.add_column(_("Total"), justify="right")
    turns = record.game.turns
    for number, pair in enumerate(zip_longest(turns[::2], turns[1::2]), start=1):
        cells = [cell for turn in pair if turn for cell in (turn.move, turn.score, turn.total)]
        table.add_row(str(number), *map(str, cells))
    return table


def _standing(record: Record) -> Text:
    game = record.game
    scores = game.result.final if game.result else game.totals
    text = Text()
    for player in Player:
        text.append(record.name(player), f"bold {_COLOURS[player]}")
        text.append(f"  {scores[player]}  {game.racks[player]}\n")
    text.append(f"{_('Check code')}: {check_code(game)}\n", "dim")
    if game.next:
        return text.append(_("It is %(name)s's turn.", name=record.name(game.next)))
    return text.append(outcome(record))
