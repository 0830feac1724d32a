"""Links among messages. A game's newest link gives it, and the messages after that go on."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from sirag.language import _
from sirag.notation.conversation.games import opens
from sirag.notation.conversation.utterances import utterances_in
from sirag.notation.formats.typed_turns import claim_of
from sirag.notation.headings import Headings
from sirag.notation.links.address import has_link
from sirag.notation.links.contents import Link
from sirag.notation.links.envelope import damaged, decode
from sirag.notation.links.places import (
    Place,
    between,
    line_telling,
    links_in,
    strings_in,
    without_codes,
)
from sirag.notation.message import Message
from sirag.notation.source import Container, Source
from sirag.rules import Move, TileString

_START = Place(0, 0)
_MOST_STRINGS = 20


@dataclass(eq=False)
class _Game:
    """Takes one game's links in the order that they were sent, and remembers only what it must."""

    link: Link
    place: Place
    copies: set[tuple[int, tuple[Move, ...]]] = field(default_factory=set)

    def take(self, place: Place, link: Link) -> None:
        self.copies.add((link.revision, _moves(link)))
        if link.progress < self.link.progress:
            return
        if link.record.game != self.link.record.game:
            self.place = place
        self.link = link

    def remarks(self) -> Iterator[str]:
        link, moves = self.link, _moves(self.link)
        if any(at == link.revision and copy != moves[: len(copy)] for at, copy in self.copies):
            yield _("The links here hold different moves. The newest was read.")
        for correction in link.corrections:
            name = link.record.name(correction.asker)
            yield _("%(name)s has asked for a correction, which is not answered yet.", name=name)

    def start_in(self, messages: Sequence[Message]) -> Place:
        """An old link may be sent again under newer moves, so what follows its last move counts."""
        record = self.link.record
        if self.link.revision > 1 or record.rulings:
            return self.place
        if not record.game.turns:
            return _START
        line = line_telling(record.game.turns[-1:], messages, _START, self.place)
        return line[1] if line else self.place

    def source(self, talk: Source) -> Source:
        record = self.link.record
        line = talk.messages[0].line if talk.messages else 1
        headings = Headings.of(record, line + 1)
        headings.names = talk.headings.names | headings.names
        return replace(
            talk,
            container=Container.LINK,
            headings=headings,
            string=record.game.string,
            claims=[claim_of(turn, line) for turn in record.game.turns],
            remarks=[*talk.remarks, *self.remarks()],
        )


def parted_by_links(source: Source, wanted: TileString | None = None) -> list[Source]:
    """One source for each game that has links, and one for each stretch of bare messages about
    other games, in the order that they began."""
    if not any(has_link(message.text) for message in source.messages):
        return [source]
    links = links_in(source.messages)
    talk = replace(source, messages=without_codes(source.messages, links))
    games: list[_Game] = []
    sent: list[tuple[Place, _Game]] = []
    for place, link in ((place, decode(found.code)) for place, found in links if found.code):
        game = next((one for one in games if link.is_of_the_game_of(one.link)), None)
        if not game:
            games.append(game := _Game(link, place))
        game.take(place, link)
        sent.append((place, game))
    damage = max((place for place, found in links if not found.code), default=None)
    cut = [_("A link here is cut short or changed, and was not read.")] if damage else []
    linked = {game.link.record.game.string for game in games}
    strings = [one for one in strings_in(talk.messages) if one[1] not in linked]
    if not (games or wanted or strings):
        raise damaged()
    if not games or wanted not in (None, *linked, *(string for _place, string in strings)):
        other = [_("There is also a link of another game here, which was not read.")]
        return [replace(talk, remarks=[*talk.remarks, *(other if games else []), *cut])]

    starts = _changes_of_game(talk, sent, strings)
    ends = [place for place, _owner in starts[1:]] + [Place(len(talk.messages), 0)]
    stretches: dict[_Game | Place, list[tuple[Place, Place]]] = {}
    for (start, game), end in zip(starts, ends, strict=True):
        stretches.setdefault(game or start, []).append((start, end))
    parts = []
    for owner, spans in stretches.items():
        first, newest = (
            (owner.start_in(talk.messages), owner.place)
            if isinstance(owner, _Game)
            else (owner, owner)
        )
        messages = [
            message
            for start, end in spans
            if first <= end
            for message in between(talk.messages, max(start, first), end, talk.has_lines)
        ]
        remarks = [*talk.remarks, *(cut if damage and damage >= newest else [])]
        part = replace(talk, messages=messages, remarks=remarks)
        parts.append(owner.source(part) if isinstance(owner, _Game) else part)
    return parts


def _changes_of_game(
    talk: Source, sent: Sequence[tuple[Place, _Game]], strings: Sequence[tuple[Place, TileString]]
) -> list[tuple[Place, _Game | None]]:
    """Where the talk turns to another game: to None for one on the unlinked `strings`."""
    places = [place for place, _string in strings]
    changes: list[tuple[Place, _Game | None]] = []
    previous, current = _START, None
    for place, game in [*sent, (Place(len(talk.messages), 0), None)]:
        others = strings[bisect(places, previous) if current else 0 : bisect(places, place)]
        if others or game is not current:
            # A move's message stands above its link.
            turns = game.link.record.game.turns if game else ()
            line = turns and line_telling(turns, talk.messages, previous, place)
            start = line[0] if line else place
            if others and _is_played_on(others, talk, start):
                changes.append((others[0][0], None))
            if game:
                changes.append((start, game))
        previous, current = place, game
    return [(_START, changes[0][1]), *changes[1:]]


def _is_played_on(strings: Sequence[tuple[Place, TileString]], talk: Source, end: Place) -> bool:
    start = strings[0][0]
    if start >= end:
        return False
    below = replace(talk, messages=between(talk.messages, start, end, talk.has_lines))
    claims = (one.claim for one in utterances_in(below) if one.claim and one.claim.certainty)
    distinct = {string for _place, string in strings[-_MOST_STRINGS:]}
    return any(
        claim.number in (None, 1) and opens(string, claim)
        for claim in claims
        for string in distinct
    )


def _moves(link: Link) -> tuple[Move, ...]:
    return tuple(turn.move for turn in link.record.game.turns)
