"""A game's sheet typed in a table, as the lines that its players would have sent."""

from sirag.notation.typed_sheets.cells import Line
from sirag.notation.typed_sheets.layout import lines_in, sheet_in_text, wrong_totals_in

__all__ = ["Line", "lines_in", "sheet_in_text", "wrong_totals_in"]
