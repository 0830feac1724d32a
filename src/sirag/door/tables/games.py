"""The game in a spreadsheet."""

from sirag.door.chats.sms import sms_table
from sirag.door.choosing import holds_a_game
from sirag.door.items import Table
from sirag.door.refusals import Unrelated
from sirag.door.texts import finished, read_sheet
from sirag.language import _
from sirag.notation.source import Container, Source


def sources_in(table: Table) -> list[Source]:
    """Each conversation in a table of messages, or else a typed sheet. None in a roster."""
    if chats := sms_table(table.grid.as_lists()):
        return list(map(finished, chats))
    sheet = read_sheet(table.grid, Container.DOCUMENT)
    return [sheet] if holds_a_game(sheet) else []


def no_game() -> Unrelated:
    return Unrelated(
        _(
            "This spreadsheet holds no game. "
            "A game needs its string, and columns such as Position, Word and Points."
        )
    )
