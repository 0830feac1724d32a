"""What a board is told about the words of the move being tried. It scores the move itself."""

import re
from typing import Any

from sirag.rules.tiles import RACK_SIZE
from sirag.web.games.state import State

_WORD = re.compile("[A-Z]{2,15}")
_MOST_WORDS = RACK_SIZE + 1


def opinion_on(state: State, words: str) -> dict[str, Any]:
    """`needs_check` sends the move to the page that judges its words, and offers to admit them."""
    if not state.stored.may_look_up:
        return {"unknown": [], "needs_check": True}
    asked = _WORD.findall(words)[:_MOST_WORDS]
    unknown = [word for word in asked if not state.vocabulary.knows(word)]
    return {"unknown": unknown, "needs_check": bool(unknown) and state.vocabulary.strict}
