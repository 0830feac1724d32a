"""Messages copied into a later message, with their time and sender, are only quotes."""

from datetime import datetime
from itertools import takewhile
from operator import eq

from sirag.door.cues import has_move
from sirag.notation.message import Message


def without_pastes(messages: list[Message], shapes: list[str]) -> list[Message]:
    """A chat's parts in the file's order, each with the shape of its header."""
    times = [message.time for message in messages if message.time]
    if len(set(shapes) - {""}) < 2 and times == sorted(times):
        return messages
    pastes = _Pastes()
    for message, shape in zip(messages, shapes, strict=True):
        pastes.add(message, shape)
    return pastes.conversation()


class _Pastes:
    def __init__(self) -> None:
        self._own: list[Message] = []
        self._pasted: list[Message] = []
        self._shape = ""
        self._latest: datetime | None = None
        self._sent: dict[tuple[datetime | None, str], list[str]] = {}
        """The lines of each message, by its minute and its first line, and by that line alone."""
        self._noted = 0

    def add(self, message: Message, shape: str) -> None:
        self._shape = self._shape or shape
        if self._is_pasted(message, shape):
            self._paste(message)
            return
        self._own.append(message)
        if message.time and (shape == self._shape or message.sender):
            self._latest = message.time

    def conversation(self) -> list[Message]:
        """Where only what was pasted has moves, someone has passed the game on to the arbiter."""
        is_passed_on = any(has_move(one.text) for one in self._pasted) and not any(
            has_move(one.text) for one in self._own
        )
        return sorted([*self._own, *self._pasted], key=_line) if is_passed_on else self._own

    def _is_pasted(self, message: Message, shape: str) -> bool:
        if not self._own or not shape:
            return False
        time, latest = message.time, self._latest
        if shape != self._shape:
            return not (time and latest) or time < latest or self._was_sent(message)
        # A clock can go back, so the time alone proves nothing.
        return bool(time and latest and time < latest) and self._was_sent(message)

    def _was_sent(self, message: Message) -> bool:
        self._catch_up()
        return (_minute(message), _lines(message)[0]) in self._sent

    def _catch_up(self) -> None:
        for one in self._own[self._noted :]:
            lines = _lines(one)
            self._sent[_minute(one), lines[0]] = self._sent[None, lines[0]] = lines
        self._noted = len(self._own)

    def _paste(self, message: Message) -> None:
        """The copy ends where the original did; what follows is the sender's own again."""
        self._catch_up()
        host, lines = self._own[-1], message.text.split("\n")
        copy, count = _lines(message), len(lines)
        original = self._sent.get((_minute(message), copy[0])) or self._sent.get((None, copy[0]))
        if original:
            same = len(list(takewhile(bool, map(eq, copy, original))))
            filled = [at for at, line in enumerate(lines) if line.strip()]
            count = filled[same] if same < len(filled) else count
        else:
            self._pasted.append(message)
        quote, rest = "\n".join(lines[:count]).strip(), "\n".join(lines[count:])
        if host.quote or rest.strip():
            self._own.append(host._replace(line=message.line + count, text=rest, quote=quote))
        else:
            self._own[-1] = host._replace(quote=quote)


def _minute(message: Message) -> datetime | None:
    return message.time and message.time.replace(second=0)


def _lines(message: Message) -> list[str]:
    return list(filter(None, map(str.strip, message.text.split("\n")))) or [""]


def _line(message: Message) -> int:
    return message.line
