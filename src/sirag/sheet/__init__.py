"""The sheet (fișa de concurs) as PDF, PNG and SVG."""

from sirag.sheet.drawing import draw_sheet

__all__ = ["draw_sheet"]
