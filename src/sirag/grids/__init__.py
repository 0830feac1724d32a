"""A table, whatever file it came in. Rosters and typed sheets are read from it."""

from sirag.grids.grid import Cell, Grid

__all__ = ["Cell", "Grid"]
