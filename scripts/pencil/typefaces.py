"""The machine's own fonts, for the print on forms that are drawn by lot."""

import subprocess
from functools import cache

_NOT_FOR_TEXT = ("italic", "oblique", "math", "symbol", "emoji", "unifont", "z003", "d050")


@cache
def typefaces() -> list[str]:
    """The files of the upright ones that have Romanian letters."""
    listed = subprocess.check_output(["fc-list", "-f", "%{file}\n", ":lang=ro"], text=True)
    return sorted(
        file
        for file in set(listed.splitlines())
        if file.endswith((".ttf", ".otf")) and not any(one in file.lower() for one in _NOT_FOR_TEXT)
    )
