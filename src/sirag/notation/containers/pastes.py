"""Messages copied into a later message, with their time and sender, are quotes and not said anew."""

from datetime import datetime

from sirag.notation.containers.cues import has_move
from sirag.notation.containers.message import Message


class Pastes:
    """Takes a chat's parts in the file's order, each with the shape of its header."""

    def __init__(self) -> None:
        self._own: list[Message] = []
        self._pasted: list[Message] = []
        self._shape = ""
        self._latest: datetime | None = None
        self._lines: set[str] = set()
        self._sent: set[tuple[datetime | None, str, str]] = set()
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
            # The app's own copies have no seconds.
            return not (time and latest) or time < latest or self._was_sent(message)
        # A clock can go back, so the time alone proves nothing.
        return bool(time and latest and time < latest) and self._was_sent(message)

    def _was_sent(self, message: Message) -> bool:
        self._catch_up()
        return _identity(message) in self._sent

    def _catch_up(self) -> None:
        for one in self._own[self._noted :]:
            self._lines.update(map(str.strip, one.text.split("\n")))
            self._sent.add(_identity(one))
        self._noted = len(self._own)

    def _paste(self, message: Message) -> None:
        """The copy ends where the original did; what follows is the sender's own again."""
        self._catch_up()
        host, lines = self._own[-1], message.text.split("\n")
        count = len(lines)
        if lines[0].strip() in self._lines:
            new = (at for at, line in enumerate(lines) if line.strip() not in self._lines)
            count = next(new, count)
        else:
            self._pasted.append(message)
        quote, rest = "\n".join(lines[:count]).strip(), "\n".join(lines[count:])
        if host.quote or rest.strip():
            self._own.append(host._replace(line=message.line + count, text=rest, quote=quote))
        else:
            self._own[-1] = host._replace(quote=quote)


def _identity(message: Message) -> tuple[datetime | None, str, str]:
    minute = message.time and message.time.replace(second=0)
    return minute, message.sender, message.text.strip().partition("\n")[0].strip()


def _line(message: Message) -> int:
    return message.line
