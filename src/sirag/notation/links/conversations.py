"""Links among messages. The newest gives the game, and the messages after it go on from there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.notation.containers.message import Message
from sirag.notation.containers.source import Container, Source
from sirag.notation.containers.typed_turns import claim_of
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.headings import Headings
from sirag.notation.links.address import Found, found_links, has_link
from sirag.notation.links.contents import Link
from sirag.notation.links.envelope import damaged, decode
from sirag.notation.moves import read_message
from sirag.rules import Move, TileString, Turn
from sirag.rules.tiles import plain, same_tiles


class _Place(NamedTuple):
    """A character of a message. Places sort in the order of the conversation."""

    message: int
    offset: int


class _Newest:
    """Takes the links in the order that they were sent, and remembers only what it must."""

    def __init__(self, wanted: TileString | None) -> None:
        self.link: Link | None = None
        self.place = _Place(0, 0)
        self.other_game: _Place | None = None
        self.damage: _Place | None = None
        self._wanted = wanted
        self._copies: set[tuple[int, tuple[Move, ...]]] = set()

    def take(self, place: _Place, code: str) -> None:
        if not code:
            self.damage = place
            return
        link = decode(code)
        is_wanted = self._wanted in (None, link.record.game.string)
        if not is_wanted or (self.link and not link.is_of_the_game_of(self.link)):
            self.other_game = max(self.other_game or place, place, key=self._is_below)
            return
        self._copies.add((link.revision, _moves(link)))
        if self.link and link.progress < self.link.progress:
            return
        if not self.link or link.record.game != self.link.record.game:
            self.place = place
        self.link = link

    def _is_below(self, place: _Place) -> bool:
        return place > self.place

    def remarks(self) -> Iterator[str]:
        if self.other_game:
            yield _("There is also a link of another game here, which was not read.")
        if self.damage and self.damage >= self.place:
            yield _("A link here is cut short or changed, and was not read.")
        if not (link := self.link):
            return
        moves = _moves(link)
        if any(at == link.revision and copy != moves[: len(copy)] for at, copy in self._copies):
            yield _("The links here hold different moves. The newest was read.")
        if link.request:
            name = link.record.name(link.request.asker)
            yield _("%(name)s has asked for a correction, which is not answered yet.", name=name)


def with_links(source: Source, wanted: TileString | None = None) -> Source:
    """The source with its newest link as typed claims, and only the messages that follow it."""
    messages = source.messages
    if not any(has_link(message.text) for message in messages):
        return source
    links = _links_in(messages)
    first = links[0][0]
    wanted = wanted or _first_string(_between(messages, _Place(0, 0), first, source.has_lines))
    newest = _Newest(wanted)
    for place, found in links:
        newest.take(place, found.code)
    remarks = [*source.remarks, *newest.remarks()]
    if not (link := newest.link):
        if not wanted:
            raise damaged()
        return replace(source, remarks=remarks)
    end = _Place(len(messages), 0)
    if newest.other_game and newest.other_game > newest.place:
        end = newest.other_game
    start = _after_last_move(link, messages, newest.place)
    later = _between(_without_codes(messages, links), start, end, source.has_lines)
    line = later[0].line if later else 1
    headings = Headings.of(link.record, line + 1)
    headings.names = source.headings.names | headings.names
    claims = [claim_of(turn, line) for turn in link.record.game.turns]
    string = link.record.game.string
    return Source(Container.LINK, later, headings, string, claims, remarks, source.has_lines)


def _moves(link: Link) -> tuple[Move, ...]:
    return tuple(turn.move for turn in link.record.game.turns)


def _links_in(messages: Sequence[Message]) -> list[tuple[_Place, Found]]:
    # Joined, so that the limit on links holds for the whole conversation. NUL ends any link.
    texts = [message.text for message in messages]
    links, at, starts_at = [], 0, 0
    for found in found_links("\0".join(texts)):
        while found.start > starts_at + len(texts[at]):
            starts_at, at = starts_at + len(texts[at]) + 1, at + 1
        links.append((_Place(at, found.start - starts_at), found))
    return links


def _first_string(messages: Sequence[Message]) -> TileString | None:
    """A string that was sent before any link says which game is the first."""
    strings = (string for one in messages for _line, string in find_strings(one.text))
    return next(strings, None)


def _without_codes(
    messages: Sequence[Message], links: Sequence[tuple[_Place, Found]]
) -> list[Message]:
    """Blanked, character for character: a code could happen to read as part of a move."""
    pieces: dict[int, list[str]] = {}
    ends: dict[int, int] = {}
    for (at, offset), found in links:
        text, done = messages[at].text, ends.get(at, 0)
        start = max(done, text.rfind("http", done, offset), offset - 300)
        start = start if len(text[start:offset].split()) == 1 else offset
        ends[at] = offset + found.end - found.start
        blank = "".join(one if one == "\n" else " " for one in text[start : ends[at]])
        pieces.setdefault(at, []).extend((text[done:start], blank))
    return [
        one._replace(text="".join(pieces[at]) + one.text[ends[at] :]) if at in pieces else one
        for at, one in enumerate(messages)
    ]


def _after_last_move(link: Link, messages: Sequence[Message], place: _Place) -> _Place:
    """An old link may be sent again under newer moves, so what follows its last move counts."""
    turn = link.record.game.last_turn
    if link.revision > 1 or link.record.rulings:
        return place
    if not turn:
        return _Place(0, 0)
    word = (turn.word or "PAS").upper()
    for at, message in enumerate(messages[: place.message + 1]):
        offset = 0
        for line in message.text.split("\n") if word in plain(message.text).upper() else ():
            offset += len(line)
            if word in plain(line).upper() and any(_tells(one, turn) for one in read_message(line)):
                return min(place, _Place(at, offset))
            offset += 1
    return place


def _tells(claim: Claim, turn: Turn) -> bool:
    if turn.placement:
        return claim.number == turn.number and claim.position == str(turn.position)
    is_its_rack = any(same_tiles(tiles, turn.kept) for tiles in claim.letters.readings)
    return claim.is_pass and claim.number == turn.number and is_its_rack


def _between(
    messages: Sequence[Message], start: _Place, end: _Place, has_lines: bool
) -> list[Message]:
    kept = list(messages[start.message : end.message + 1])
    if end.message < len(messages):
        kept[-1] = kept[-1]._replace(text=kept[-1].text[: end.offset])
    first = kept[0]
    line = first.line + has_lines * first.text.count("\n", 0, start.offset)
    return [first._replace(line=line, text=first.text[start.offset :]), *kept[1:]]
