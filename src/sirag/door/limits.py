"""The stated limits on a file. Time and memory are capped from outside, by `bounds.py`."""

from sirag.language import Unusable, _

MOST_TEXT_MEGABYTES = 10
MOST_LINES = 700_000
MOST_FILE_MEGABYTES = 100
"""Of one picture, document or mailbox, and of any file inside another."""
MOST_UNPACKED_MEGABYTES = 1000
"""Of all the files inside one, together."""
MOST_FILES = 2000
MOST_PAGES = 300
DEEPEST = 3
"""As a PDF in a zip that is attached to a letter in a zip."""


def refuse_many_lines(*texts: str) -> None:
    if sum(text.count("\n") for text in texts) > MOST_LINES:
        raise Unusable(_("This has too many lines: the limit is %(most)d.", most=MOST_LINES))
