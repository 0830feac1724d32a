"""What stands beside a document's text: headers, footers, notes and comments."""

import re
from collections.abc import Iterable

from sirag.language import _

_LONGEST_QUOTE, _MOST_QUOTED = 120, 10
_PAGE_NUMBER = re.compile(r"(?:[\W\d]|pag(?:ina|e)?|din|of)*+", re.IGNORECASE)


def remarks_on_margins(texts: Iterable[str]) -> list[str]:
    """They have no place in the order of the moves, so they are quoted and not read."""
    lines = dict.fromkeys(" ".join(text.split()) for text in texts)
    worded = [line for line in lines if not _PAGE_NUMBER.fullmatch(line)]
    return [
        _("A header, a note or a comment was left out: “%(text)s”.", text=line[:_LONGEST_QUOTE])
        for line in worded[:_MOST_QUOTED]
    ]
