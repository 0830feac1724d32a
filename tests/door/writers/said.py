import io
import zipfile
from datetime import UTC, datetime, timedelta
from typing import NamedTuple


class Said(NamedTuple):
    sender: str
    text: str
    quote: str = ""
    """The text of an earlier message. With no `text` of its own, this is a reaction to it."""
    poll: tuple[str, ...] = ()
    """The answers of a poll, whose question is `text`."""

    @property
    def is_reaction(self):
        return bool(self.quote) and not self.text


def timed(said):
    """Several fall in one minute, and the days run over the end of a month."""
    time = datetime(2026, 7, 28, 9, 5, tzinfo=UTC)
    for place, one in enumerate(said):
        time += timedelta(seconds=(7, 11, 31_000 if place < 300 else 50)[place % 3])
        yield time, one


def spoken(said):
    """For an app with no polls, or whose reactions leave no message."""
    return [one for one in said if one.text and not one.poll]


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def in_parts(items, count=3):
    size = -(-len(items) // count)
    return [items[at : at + size] for at in range(0, len(items), size)]
