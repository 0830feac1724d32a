"""What the sheet says; `templates/sheet.typ` says how it looks."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import zip_longest
from math import ceil
from typing import Any, NamedTuple

from sirag.language import _
from sirag.notation import Record
from sirag.notation.formats.sheet_code import check_code, sheet_code, supplements, whole_code
from sirag.referee.wording import describe_ruling, outcome
from sirag.rules import Player, Turn
from sirag.rules.markings import markings
from sirag.rules.position import SQUARES
from sirag.rules.ruling import in_force
from sirag.rules.scoring import PREMIUMS
from sirag.rules.turn import PASS
from sirag.sheet.back import back
from sirag.sheet.layout import BOARD, CODE, CURRENT, PAGE_MARKS, Box, Table
from sirag.sheet.typesetting import Format, qr_code, typeset

_ROWS_TO_SPARE = 10


class Letterhead(NamedTuple):
    """What a contest adds to its sheets."""

    contest: str = ""
    arbiter: str = ""
    round: str = ""
    """As it is to be printed: “Runda 2”."""
    last_day: date | None = None
    phones: Mapping[Player, str] = {}
    """Only of the players who agreed to it."""
    link: str = ""
    """The game's link, to stand in the code: a phone's camera then opens the game."""
    organiser: str = ""
    logo: bytes = b""
    """A JPEG. Sheets that are drawn together are one contest's, and share the first one's."""


def draw_sheet(record: Record, form: Format = "pdf", letterhead: Letterhead | None = None) -> bytes:
    """The PDF of a game that goes on has a back, and a continuation page to spare."""
    return draw_sheets([(record, letterhead or Letterhead())], form, spare_page=form == "pdf")


def draw_sheets(
    sheets: Sequence[tuple[Record, Letterhead]],
    form: Format = "pdf",
    copies: int = 1,
    spare_page: bool = False,
    whole_leaves: bool = False,
) -> bytes:
    """With `whole_leaves`, each sheet has an even number of pages, for printing on both sides."""
    places: dict[str, Table | Box] = {
        "turns": CURRENT.turns,
        "closing": CURRENT.closing[0],
        "board": BOARD,
        "code": CODE,
        "page_marks": PAGE_MARKS,
    }
    data = {
        "labels": _labels(),
        "layout": {name: place._asdict() for name, place in places.items()},
        "back": back(),
        "copies": copies,
        "whole_leaves": whole_leaves,
        "premiums": [PREMIUMS[square] for square in SQUARES],
        "sheets": [_sheet(*sheet, spare_page) for sheet in sheets],
    }
    return typeset("sheet", data, form, sheets[0][1].logo if sheets else b"")


def _sheet(record: Record, letterhead: Letterhead, spare_page: bool) -> dict[str, Any]:
    game = record.game
    tile_set = game.string.tile_set
    pages = max(1, ceil(len(game.turns) / 2 / CURRENT.rows))
    if spare_page and game.next:
        pages = max(2, ceil((game.turn_number + _ROWS_TO_SPARE) / CURRENT.rows))
    subtitle = letterhead.contest or _("Correspondence Scrabble"), letterhead.round
    rounds = zip_longest(game.turns[::2], game.turns[1::2])
    rulings = enumerate(zip(record.rulings, in_force(record.rulings), strict=True), start=1)
    remarks = [
        (f"{at}. {describe_ruling(ruling, record)}", holds) for at, (ruling, holds) in rulings
    ]
    if record.admitted:
        remarks.append((_("Admitted words: %(words)s.", words=", ".join(record.admitted)), True))
    by_value: dict[int, list[str]] = {}
    for tile, value in tile_set.values.items():
        by_value.setdefault(value, []).append(tile)
    return {
        "subtitle": " · ".join(filter(None, subtitle)),
        "organiser": letterhead.organiser,
        "arbiter": letterhead.arbiter,
        "pages": pages,
        "is_open": bool(game.next),
        "string": markings(game),
        "board": list(game.board.squares),
        "values": dict(tile_set.values),
        "by_value": [(str(value), " ".join(tiles)) for value, tiles in by_value.items()],
        "players": [_player(record, letterhead, player) for player in Player],
        "rows": [[_cells(a), _cells(b)] for a, b in rounds],
        "headline": outcome(record) or _last_day(letterhead),
        "remarks": remarks,
        "check_code": check_code(game),
        "code": whole_code(record).hex(),
        "qr": qr_code(letterhead.link or sheet_code(record)),
        "code_label": (
            _("Scan: your game on a phone") if letterhead.link else _("The code for the arbiter")
        ),
        "supplements": [] if letterhead.link else list(map(qr_code, supplements(record))),
    }


def _last_day(letterhead: Letterhead) -> str:
    day = letterhead.last_day
    return _("Finish the game by %(day)s.", day=day.strftime("%d.%m.%Y")) if day else ""


def _player(record: Record, letterhead: Letterhead, player: Player) -> dict[str, str]:
    game = record.game
    total = game.totals[player]
    confirmation = ""
    if player in record.confirmed:
        confirmation = _("confirmed (reported)") if record.confirmed[player] else _("confirmed")
    return {
        "name": record.names.get(player, ""),
        "phone": letterhead.phones.get(player, ""),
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
        "supplements": _("These codes hold the reasons and the whole names, for Sirag to read."),
        "check_code": _("Check code"),
        "check_code_means": _("same code = same printed game"),
        "continued": _("Continued below or on the next page."),
        "continuation": _("Continuation"),
        "continuation_advice": [
            _("Write here only when the table on the page before is full."),
            _("The string, the grid and the final scores stay on the first page."),
            _("At the end, take a photo of each page that you wrote on."),
        ],
    }
