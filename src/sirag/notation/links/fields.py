"""The fields of a link's number, in order. `notation/link_fields.js` is the twin."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sirag.notation.links.contents import Absence, Admission, Contest, Correction, Link, Request
from sirag.notation.links.values import SOMEONE, Reader, Writer
from sirag.notation.record import Record
from sirag.rules import Player
from sirag.rules.ruling import Ruling, in_force, scored_by

NAME_LENGTH = 60
MOST_ABSENCES = 15
_LIST_NAME_LENGTH = 80
_REFERENCES, _STAMPS, _GUESTS = 2**32, 2**31, 2**16
# As in `Record.confirmed`: not yet, by the player, and as the partner reports.
_CONFIRMATIONS = (None, False, True)
_REQUESTS = (None, Correction, Admission)


class _Seat(NamedTuple):
    name: str
    has_confirmed: bool
    absences: tuple[Absence, ...]
    is_on_paper: bool = False
    stamp: int = 0
    request: Request | None = None


class _Terms(NamedTuple):
    word_list: str
    as_played: bool
    admitted: tuple[str, ...]
    rulings: tuple[Ruling, ...]


def number_of(link: Link) -> int:
    """Raises `OverflowError` where a field is past its limit."""
    record, writer = link.record, Writer()
    for someone in (link.sender, link.receiver, record.game.resigner):
        writer.among(SOMEONE, someone)
    writer.count(link.revision)
    writer.count(link.floor)
    writer.optional(_REFERENCES, link.reference)
    writer.optional(_GUESTS, link.guest)
    _write_contest(writer, link.contest)
    for day in (link.first_day, link.moved_on, link.last_day):
        writer.day(day)
    for player in Player:
        _write_seat(writer, link, player)
    writer.text(record.word_list, _LIST_NAME_LENGTH)
    writer.flag(record.as_played)
    writer.each(record.admitted, writer.word)
    writer.each(record.rulings, writer.ruling)
    writer.game(record.game)
    return writer.number


def _write_contest(writer: Writer, contest: Contest | None) -> None:
    writer.flag(contest)
    if contest:
        writer.count(contest.round or 0)
        writer.flag(contest.may_look_up)
        writer.flag(contest.shares_string)


def _write_seat(writer: Writer, link: Link, player: Player) -> None:
    stamp = link.stamps.get(player, 0)
    writer.optional(_STAMPS, stamp)
    writer.text(link.record.names.get(player, ""), NAME_LENGTH)
    writer.among(_CONFIRMATIONS, link.record.confirmed.get(player))
    writer.flag(player in link.on_paper)
    latest = sorted(link.absences.get(player, ()))[-MOST_ABSENCES:]
    writer.each(latest, writer.absence, MOST_ABSENCES)
    request = next((one for one in link.requests if one.asker == player), None)
    writer.among(_REQUESTS, type(request) if request else None)
    if request:
        writer.signed(stamp - request.asked_at)
    if isinstance(request, Correction):
        writer.count(request.turn_index)
        writer.replacement(request.move)
        if request.move:
            writer.drawn_instead(request.move.drawn)
    if isinstance(request, Admission):
        writer.each(request.words, writer.word)


def link_from(number: int) -> Link:
    """Raises `ValueError` or `ArithmeticError` for a number that holds no game."""
    reader = Reader(number)
    sender, receiver, resigner = (reader.among(SOMEONE) for _one in range(3))
    revision, floor = reader.count(), reader.count()
    reference, guest = reader.optional(_REFERENCES), reader.optional(_GUESTS)
    contest = _read_contest(reader)
    first_day, moved_on, last_day = reader.day(), reader.day(), reader.day()
    seats = {player: _read_seat(reader, player) for player in Player}
    return replace(
        _with_game(reader, seats, _read_terms(reader), resigner),
        sender=sender,
        receiver=receiver,
        revision=revision,
        floor=floor,
        reference=reference,
        guest=guest,
        contest=contest,
        first_day=first_day,
        moved_on=moved_on,
        last_day=last_day,
    )


def first_version_from(number: int) -> Link:
    """Version 1, which printed sheets and old chats still hold. It raises as `link_from` does."""
    reader = Reader(number)
    sender, receiver, resigner = (reader.among(SOMEONE) for _one in range(3))
    revision, reference = reader.count(), reader.one_of(_REFERENCES)
    first_day, moved_on, last_day = reader.day(), reader.day(), reader.day()
    seats = {player: _read_first_seat(reader) for player in Player}
    terms = _read_terms(reader)
    if asker := reader.among(SOMEONE):
        request = Correction(asker, reader.count(), reader.replacement())
        seats[asker] = seats[asker]._replace(request=request)
    return replace(
        _with_game(reader, seats, terms, resigner),
        sender=sender,
        receiver=receiver,
        revision=revision,
        reference=reference,
        first_day=first_day,
        moved_on=moved_on,
        last_day=last_day,
    )


def _read_contest(reader: Reader) -> Contest | None:
    return Contest(reader.count() or None, reader.flag(), reader.flag()) if reader.flag() else None


def _read_seat(reader: Reader, player: Player) -> _Seat:
    stamp = reader.optional(_STAMPS)
    return _Seat(
        stamp=stamp,
        name=reader.text(NAME_LENGTH),
        has_confirmed=reader.among(_CONFIRMATIONS) is not None,
        is_on_paper=reader.flag(),
        absences=reader.each(reader.absence, MOST_ABSENCES),
        request=_read_request(reader, player, stamp),
    )


def _read_first_seat(reader: Reader) -> _Seat:
    name, has_confirmed = reader.text(NAME_LENGTH), reader.flag()
    return _Seat(name, has_confirmed, (reader.absence(),) if reader.flag() else ())


def _read_request(reader: Reader, asker: Player, stamp: int) -> Request | None:
    if not (kind := reader.among(_REQUESTS)):
        return None
    asked_at = stamp - reader.signed()
    if kind is Admission:
        return Admission(asker, reader.each(reader.word), asked_at)
    index, move = reader.count(), reader.replacement()
    return Correction(asker, index, move and move._replace(drawn=reader.drawn_instead()), asked_at)


def _read_terms(reader: Reader) -> _Terms:
    word_list, as_played = reader.text(_LIST_NAME_LENGTH), reader.flag()
    return _Terms(word_list, as_played, reader.each(reader.word), reader.each(reader.ruling))


def _with_game(
    reader: Reader, seats: Mapping[Player, _Seat], terms: _Terms, resigner: Player | None
) -> Link:
    """Reads the game, which comes last, and refuses one that doesn't go with the rest."""
    played = reader.game()
    if reader.number:
        raise ValueError(reader.number)
    holds = in_force(terms.rulings)
    holding = (ruling for ruling, does in zip(terms.rulings, holds, strict=True) if does)
    game = scored_by(holding, played.resign(resigner) if resigner else played)
    requests = tuple(seat.request for seat in seats.values() if seat.request)
    for request in requests:
        if isinstance(request, Correction):
            if request.turn_index >= len(game.turns):
                raise ValueError(request)
            game.corrected(request.turn_index, request.move)
    record = Record(
        game,
        names={player: seat.name for player, seat in seats.items() if seat.name},
        confirmed={one: True for one, seat in seats.items() if seat.has_confirmed and game.result},
        **terms._asdict(),
    )
    return Link(
        record,
        requests=requests,
        absences={player: seat.absences for player, seat in seats.items() if seat.absences},
        on_paper=frozenset(player for player, seat in seats.items() if seat.is_on_paper),
        stamps={player: seat.stamp for player, seat in seats.items() if seat.stamp},
    )
