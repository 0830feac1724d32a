"""Which of a file's chats, letters and attachments is the game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.door.cues import count_moves
from sirag.language import _
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.links import has_link
from sirag.notation.message import Message
from sirag.notation.source import Source, numbered
from sirag.rules import TileString

_ENOUGH_MOVES = 3
_MOST_NAMED = 3


class _Candidate(NamedTuple):
    source: Source
    moves: int
    """Counted only as far as it takes to be sure of a game."""
    strings: dict[TileString, Message | None]
    last_time: float


def chosen(sources: Sequence[Source]) -> Source:
    """The newest that holds a game, with the other games. Any other moves are named in a remark."""
    if len(sources) == 1:
        return sources[0]
    candidates = list(map(_candidate, sources))
    # Of a game's copies the longest is the best, but of two games the later.
    last_places = {_identity(one): at for at, one in enumerate(candidates)}
    candidates.sort(
        key=lambda one: (*_merit(one), last_places[_identity(one)], len(one.source.claims))
    )
    games = [one for one in candidates if one.moves] or candidates[-1:]
    if len(games) > 1 and _are_told_apart(games):
        # One after another, they are like several games in one chat, and any can be asked for.
        in_turn = [one.source for one in sorted(games, key=lambda one: one.last_time)]
        messages = (message for source in in_turn for message in source.messages)
        remarks = [remark for source in in_turn for remark in source.remarks]
        return numbered(in_turn[-1].container, messages, remarks=remarks)
    *others, best = games
    source = _with_a_string(best, [one for one in candidates if not one.moves])
    apart = {_identity(one): one for one in others if one.strings}
    earlier = [one for identity, one in apart.items() if identity != _identity(best)]
    source = replace(source, earlier=[one.source for one in earlier])
    if not (unread := [one for one in others if not any(one is game for game in earlier)]):
        return source
    titles = [one.source.title or "…" for one in reversed(unread[-_MOST_NAMED:])]
    remark = _(
        "This file has moves elsewhere too (%(titles)s). They were not read; give those apart.",
        titles=", ".join(titles),
    )
    return replace(source, remarks=[*source.remarks, remark])


def holds_moves(source: Source) -> bool:
    return _moves(source) > 0


def holds_a_game(source: Source) -> bool:
    """Also one that has not begun."""
    return holds_moves(source) or bool(_candidate(source).strings)


def _moves(source: Source) -> int:
    moves = len(source.claims)
    for message in source.messages:
        if moves >= _ENOUGH_MOVES:
            break
        is_a_game = has_link(message.text)
        moves += _ENOUGH_MOVES if is_a_game else count_moves(message.text, _ENOUGH_MOVES)
    return min(moves, _ENOUGH_MOVES)


def _candidate(source: Source) -> _Candidate:
    strings: dict[TileString, Message | None] = {source.string: None} if source.string else {}
    for message in source.messages:
        strings |= {string: message for _line, string in find_strings(message.text)}
    last = next((one.time for one in reversed(source.messages) if one.time), None)
    return _Candidate(source, _moves(source), strings, last.timestamp() if last else 0)


def _merit(one: _Candidate) -> tuple[int, bool, float]:
    return one.moves, bool(one.strings), one.last_time


def _identity(one: _Candidate) -> object:
    """A whole round may play on one string, so the names count too."""
    return frozenset(one.strings), frozenset(one.source.headings.names.items())


def _are_told_apart(games: list[_Candidate]) -> bool:
    strings = [string for one in games for string in one.strings]
    return len(set(strings)) == len(strings) and all(
        one.strings and one.last_time and not one.source.string for one in games
    )


def _with_a_string(game: _Candidate, others: list[_Candidate]) -> Source:
    """The arbiter often sends the string apart, or a blank sheet."""
    source = game.source
    strings = {string: said for one in others for string, said in one.strings.items()}
    if game.strings or len(strings) != 1:
        return source
    ((string, said),) = strings.items()
    if said is None:
        return replace(source, string=string)
    # Its place is before the first line, so that the game's own lines keep their numbers.
    lent = Message(0, said.sender, " ".join(said.text.split()))
    return replace(source, messages=[lent, *source.messages])
