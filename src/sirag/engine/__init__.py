"""All moves, search, review and fair strings, compiled by Numba.

Its commands and pages are public; its Python names are not.
"""

__all__: list[str] = []
