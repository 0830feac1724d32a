"""Spreadsheets, each known by what it holds and not by its name."""

from sirag.door.tables.games import no_game, sources_in
from sirag.door.tables.workbooks import workbook_tables

__all__ = ["no_game", "sources_in", "workbook_tables"]
