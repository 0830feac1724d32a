"""Version 1 of the link's number: its fields, in order. `link/fields.js` is the twin."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from string import ascii_letters, ascii_uppercase
from typing import TypeVar

from sirag.notation.formats.choices import POSITIONS, ChoiceReader, ChoiceWriter
from sirag.notation.links.contents import Absence, Correction, Link
from sirag.notation.record import Record
from sirag.rules import Game, Move, Player
from sirag.rules.ruling import Ruling, RulingKind, in_force, scored_by
from sirag.text import tidy

NAME_LENGTH = 60
_LIST_NAME_LENGTH, _WORD_LENGTH = 80, 15
_MOST_ITEMS = 200
_CHARACTERS = ascii_letters + " -.ăâîșțȘȚ"
_CODE_POINTS = 0x110000
_FIRST_DAY, _DAYS = date(2020, 1, 1), 2**16
_SEATS = (None, Player.A, Player.B)
# A new kind goes at the end, in a new version.
_KINDS = "keep replay zero adjust admit as_played award extend close from_sheet resume undo"
_RULING_KINDS = [RulingKind(kind) for kind in _KINDS.split()]

_T = TypeVar("_T")


class _Writer(ChoiceWriter):
    def among(self, options: Sequence[object], value: object) -> None:
        self.one_of(len(options), options.index(value))

    def flag(self, value: object) -> bool:
        self.one_of(2, bool(value))
        return bool(value)

    def count(self, number: int) -> None:
        """Three bits at a time, each with whether more follow."""
        self.one_of(8, number % 8)
        if self.flag(number // 8):
            self.count(number // 8)

    def signed(self, number: int) -> None:
        self.flag(number < 0)
        self.count(abs(number))

    def day(self, day: date | None) -> None:
        self.flag(day)
        if day:
            self.one_of(_DAYS, (day - _FIRST_DAY).days)

    def word(self, word: str, letters: str = ascii_uppercase) -> None:
        self.one_of(_WORD_LENGTH + 1, len(word))
        for letter in word:
            self.among(letters, letter)

    def text(self, text: str, most: int) -> None:
        text = tidy(text)[:most].rstrip()
        self.one_of(most + 1, len(text))
        for character in text:
            self.one_of(len(_CHARACTERS) + 1, _CHARACTERS.find(character) + 1)
            if character not in _CHARACTERS:
                self.one_of(_CODE_POINTS, ord(character))

    def each(self, items: Sequence[_T], write: Callable[[_T], None]) -> None:
        self.one_of(_MOST_ITEMS + 1, len(items))
        for item in items:
            write(item)

    def ruling(self, ruling: Ruling) -> None:
        self.among(_RULING_KINDS, ruling.kind)
        self.among(_SEATS, ruling.player)
        self.signed(ruling.number or 0)
        self.word(ruling.word)
        self.flag(ruling.scores)
        for score in ruling.scores or ():
            self.signed(score)

    def request(self, request: Correction | None) -> None:
        self.among(_SEATS, request.asker if request else None)
        if request:
            self.count(request.turn_index)
            self.flag(request.move)
            if request.move and self.flag(request.move.position):
                self.among(POSITIONS, request.move.position)
                self.word(request.move.word, ascii_letters)


class _Reader(ChoiceReader):
    def among(self, options: Sequence[_T]) -> _T:
        return options[self.one_of(len(options))]

    def flag(self) -> bool:
        return bool(self.one_of(2))

    def count(self) -> int:
        number = 0
        for shift in range(0, 33, 3):
            number += self.one_of(8) << shift
            if not self.flag():
                return number
        raise OverflowError

    def signed(self) -> int:
        return -self.count() if self.flag() else self.count()

    def day(self) -> date | None:
        return _FIRST_DAY + timedelta(self.one_of(_DAYS)) if self.flag() else None

    def word(self, letters: str = ascii_uppercase) -> str:
        return "".join(self.among(letters) for _letter in range(self.one_of(_WORD_LENGTH + 1)))

    def text(self, most: int) -> str:
        return tidy("".join(self._character() for _place in range(self.one_of(most + 1))))

    def _character(self) -> str:
        place = self.one_of(len(_CHARACTERS) + 1)
        return _CHARACTERS[place - 1] if place else chr(self.one_of(_CODE_POINTS))

    def each(self, read: Callable[[], _T]) -> tuple[_T, ...]:
        return tuple(read() for _item in range(self.one_of(_MOST_ITEMS + 1)))

    def ruling(self) -> Ruling:
        ruling = Ruling(
            kind=self.among(_RULING_KINDS),
            player=self.among(_SEATS),
            number=self.signed() or None,
            word=self.word(),
            scores=(self.signed(), self.signed()) if self.flag() else None,
        )
        if not ruling.is_complete:
            raise ValueError(ruling)
        return ruling

    def request(self) -> Correction | None:
        if not (asker := self.among(_SEATS)):
            return None
        index = self.count()
        if not self.flag():
            return Correction(asker, index, None)
        move = Move(self.among(POSITIONS), self.word(ascii_letters)) if self.flag() else Move()
        return Correction(asker, index, move)

    def absence(self) -> Absence | None:
        first = self.day()
        return Absence(first, first + timedelta(self.one_of(366))) if first else None


def number_of(link: Link) -> int:
    """Raises `OverflowError` where a field is past its limit."""
    record, writer = link.record, _Writer()
    for seat in (link.sender, link.receiver, record.game.resigner):
        writer.among(_SEATS, seat)
    writer.count(link.revision)
    writer.one_of(2**32, link.reference)
    for day in (link.first_day, link.moved_on, link.last_day):
        writer.day(day)
    for player in Player:
        writer.text(record.names.get(player, ""), NAME_LENGTH)
        writer.flag(player in record.confirmed)
        absence = link.absences.get(player)
        writer.day(absence.first if absence else None)
        if absence:
            writer.one_of(366, (absence.last - absence.first).days)
    writer.text(record.word_list, _LIST_NAME_LENGTH)
    writer.flag(record.as_played)
    writer.each(record.admitted, writer.word)
    writer.each(record.rulings, writer.ruling)
    writer.request(link.request)
    writer.game(record.game)
    return writer.number


def link_from(number: int) -> Link:
    """Raises `ValueError` or `ArithmeticError` for a number that holds no game."""
    reader = _Reader(number)
    sender, receiver, resigner = (reader.among(_SEATS) for _seat in range(3))
    revision, reference = reader.count(), reader.one_of(2**32)
    days = reader.day(), reader.day(), reader.day()
    seats = {one: (reader.text(NAME_LENGTH), reader.flag(), reader.absence()) for one in Player}
    word_list, as_played = reader.text(_LIST_NAME_LENGTH), reader.flag()
    admitted, rulings = reader.each(reader.word), reader.each(reader.ruling)
    request = reader.request()
    game = _ended(reader.game(), resigner, rulings)
    if reader.number or (request and request.turn_index >= len(game.turns)):
        raise ValueError(number)
    if request:
        game.corrected(request.turn_index, request.move)
    record = Record(
        game,
        names={player: name for player, (name, _, _) in seats.items() if name},
        rulings=rulings,
        admitted=admitted,
        confirmed={player: True for player, (_, has, _) in seats.items() if has and game.result},
        word_list=word_list,
        as_played=as_played,
    )
    absences = {player: away for player, (_, _, away) in seats.items() if away}
    return Link(record, sender, receiver, revision, request, *days, absences, reference)


def _ended(game: Game, resigner: Player | None, rulings: Sequence[Ruling]) -> Game:
    holding = (ruling for ruling, holds in zip(rulings, in_force(rulings), strict=True) if holds)
    return scored_by(holding, game.resign(resigner) if resigner else game)
