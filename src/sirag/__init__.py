"""Sirag: Romanian correspondence Scrabble for young players."""

__all__ = ["__version__"]

__version__ = "0.1.0"
