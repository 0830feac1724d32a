"""What the sheet says; `templates/sheet.typ` says how it looks."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, NamedTuple

from sirag.language import _
from sirag.notation import Record
from sirag.notation.sheet_code import check_code, sheet_code
from sirag.referee.wording import describe_ruling, outcome
from sirag.rules import Player, Turn
from sirag.rules.markings import markings
from sirag.rules.position import SQUARES
from sirag.rules.scoring import PREMIUMS
from sirag.rules.turn import PASS
from sirag.sheet.typesetting import Format, qr_code, typeset


class Letterhead(NamedTuple):
    """What a contest adds to its sheets."""

    contest: str = ""
    arbiter: str = ""


def draw_sheet(record: Record, form: Format = "pdf", letterhead: Letterhead | None = None) -> bytes:
    return draw_sheets([(record, letterhead or Letterhead())], form)


def draw_sheets(
    sheets: Iterable[tuple[Record, Letterhead]], form: Format = "pdf", copies: int = 1
) -> bytes:
    data = {
        "labels": _labels(),
        "copies": copies,
        "premiums": [PREMIUMS[square] for square in SQUARES],
        "sheets": [_sheet(*sheet) for sheet in sheets],
    }
    return typeset("sheet", data, form)


def _sheet(record: Record, letterhead: Letterhead) -> dict[str, Any]:
    game = record.game
    tile_set, code = game.string.tile_set, sheet_code(record)
    rounds = zip_longest(game.turns[::2], game.turns[1::2])
    rulings = enumerate(record.rulings, start=1)
    remarks = [f"{number}. {describe_ruling(ruling, record)}" for number, ruling in rulings]
    if record.admitted:
        remarks.append(_("Admitted words: %(words)s.", words=", ".join(record.admitted)))
    by_value: dict[int, list[str]] = {}
    for tile, value in tile_set.values.items():
        by_value.setdefault(value, []).append(tile)
    return {
        **letterhead._asdict(),
        "string": markings(game),
        "board": list(game.board.squares),
        "values": dict(tile_set.values),
        "by_value": [(str(value), " ".join(tiles)) for value, tiles in by_value.items()],
        "players": [_player(record, player) for player in Player],
        "rows": [[_cells(a), _cells(b)] for a, b in rounds],
        "outcome": outcome(record),
        "remarks": remarks,
        "check_code": check_code(game),
        "code": code.hex(),
        "qr": qr_code(code),
    }


def _player(record: Record, player: Player) -> dict[str, str]:
    game = record.game
    total = game.totals[player]
    confirmation = ""
    if player in record.confirmed:
        confirmation = _("confirmed (reported)") if record.confirmed[player] else _("confirmed")
    return {
        "name": record.names.get(player, ""),
        "role": _("PLAYER A (RED)") if player is Player.A else _("PLAYER B (BLUE)"),
        "first_rack": game.rewound(0).racks[player],
        "total": str(total) if game.result else "",
        "left": game.racks[player] if game.result else "",
        "adjustment": f"{game.result.final[player] - total:+}" if game.result else "",
        "final": str(game.result.final[player]) if game.result else "",
        "confirmation": confirmation,
    }


def _cells(turn: Turn | None) -> list[str] | None:
    if turn is None:
        return None
    position, word = str(turn.position or "–"), turn.word or PASS
    return [position, word, str(turn.score), str(turn.total), turn.letters]


def _labels() -> dict[str, Any]:
    return {
        "title": _("Contest sheet"),
        "game": _("Correspondence Scrabble"),
        "string": _("The tile string"),
        "board": _("The board"),
        "taken_a": _("taken by A"),
        "taken_b": _("taken by B"),
        "placed": _("placed"),
        "directions": _("H4 runs across, 4H runs down"),
        "values": _("Points"),
        "letter": _("letter"),
        "word": _("word"),
        "turn": _("Turn"),
        "columns": [_("Pos."), _("Word"), _("Pts"), _("Total"), _("Next letters")],
        "total": _("Total"),
        "adjustment": _("Tiles left"),
        "final": _("Final score"),
        "confirms": _("I confirm both scores"),
        "arbiter": _("Arbiter"),
        "remarks": _("Rulings"),
        "check_code": _("Check code"),
        "continued": _("Continued below or on the next page."),
    }
