"""A few words that came along with a game, in its letter or in a file beside it."""

import re
from collections.abc import Iterator

from sirag.door.choosing import holds_moves
from sirag.door.items import Messages, Place, Problem
from sirag.language import Unusable, _
from sirag.notation.conversation.small_talk import Speaker, Talk
from sirag.notation.source import Container

_WRITTEN_FREELY = (Container.TEXT, Container.DOCUMENT, Container.MAIL)
_LONGEST_NOTE, _LONGEST_QUOTE = 1000, 160
_A_MOVE = re.compile(r"mut[aă]r|depuner|cuv[aâ]ntul|\bmove", re.IGNORECASE)


def doubts_in(note: Messages) -> Iterator[Problem]:
    """With no move of its own, `ultima mutare se retrage` would reach no referee."""
    source = note.source
    if source.container not in _WRITTEN_FREELY or not source.messages:
        return
    # The older messages of a letter are what it quotes.
    if len(text := source.messages[-1].text) > _LONGEST_NOTE:
        return
    lines = (" ".join(line.split()) for line in text.split("\n") if _A_MOVE.search(line))
    said = next((line for line in lines if Talk(line, Speaker.WAITING).questions_a_move), None)
    if said and not holds_moves(source):
        why = _("I can't tell whether “%(text)s” changes the game.", text=said[:_LONGEST_QUOTE])
        yield Problem(Place(note.place.names), Unusable(why))
