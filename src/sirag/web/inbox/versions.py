"""Copies of a game that differ, laid side by side for the arbiter to choose from."""

from typing import NamedTuple

from sirag.language import _
from sirag.notation import Record
from sirag.referee.mending.table import picture_of
from sirag.referee.replay import Row
from sirag.web.inbox.files.copies import Copy


class Written(NamedTuple):
    row: Row
    picture: str


class Version(NamedTuple):
    title: str
    moves: list[Written]
    """From the first at which any two copies part."""


def versions_of(copy: Copy, stored: Record) -> list[Version]:
    """The copy and then its rivals, or nothing if it has none."""
    if not copy.rivals:
        return []
    start = min(rival.parts_at for rival in copy.rivals)
    return [Version(_title(one, stored), _moves(one)[start:]) for one in (copy, *copy.rivals)]


def _moves(copy: Copy) -> list[Written]:
    claims = (claim for claim in copy.rows if not claim.is_void)
    return [Written(Row(claim, place), picture_of(claim)) for place, claim in enumerate(claims)]


def _title(copy: Copy, stored: Record) -> str:
    if copy.link and copy.link.sender:
        return _("A link in the name of %(name)s", name=stored.name(copy.link.sender))
    if copy.link:
        return _("A link")
    return _("A sheet") if copy.is_sheet else _("Messages, or a file")
